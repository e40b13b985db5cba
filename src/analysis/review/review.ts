import { at } from '../../core/at.js';
import { promised } from '../../core/promised.js';
import type { Position } from '../../engine/position.js';
import type { Cursor } from '../../replay/cursor.js';
import {
  checkSolution,
  checkSolvable,
  DEFAULT_TIME_LIMIT,
  faultySolver,
  type SearchLimits,
  timedSearch,
  type Verdict,
} from '../solve/solve.js';

/**
 * What is known of a line of play. A position is named by how many events lead to it. Every position
 * before a winnable one is winnable, and every one after an unwinnable one is unwinnable.
 */
export interface Review {
  /** `unknown` means that the search ran out between the two positions below. */
  readonly status: 'found' | 'still-winnable' | 'never-winnable' | 'unknown';
  /** The move, counted from 1, that turned a winnable game into an unwinnable one. */
  readonly losingMove: number | null;
  /** How many events the line has. */
  readonly events: number;
  /** The last position that was proved winnable. */
  readonly lastWinnable: number | null;
  /** The first position that was proved unwinnable. */
  readonly firstUnwinnable: number | null;
  /** The moves that win from `lastWinnable`. */
  readonly winningLine: readonly string[];
}

/** The limits are for each position searched. */
export interface ReviewRequest extends SearchLimits {
  /** Called before each search, with what is known so far and the position to be searched. */
  readonly onProgress?: ((known: Review, position: number) => void) | undefined;
}

/** A review's verdict on the position after this many events. */
export function verdictAt(review: Review, position: number): Verdict {
  const { lastWinnable, firstUnwinnable } = review;
  if (position <= (lastWinnable ?? -1)) return 'winnable';
  return position >= (firstUnwinnable ?? Infinity) ? 'unwinnable' : 'unknown';
}

function makeReview(events: number, good: number, bad: number, line: readonly string[]): Review {
  let status: Review['status'] = bad === good + 1 ? 'found' : 'unknown';
  if (good === events) status = 'still-winnable';
  if (bad === 0) status = 'never-winnable';
  return {
    status,
    losingMove: status === 'found' ? bad : null,
    events,
    lastWinnable: good < 0 ? null : good,
    firstUnwinnable: bad > events ? null : bad,
    winningLine: line,
  };
}

/** What is known of a line before any search. */
export const unreviewed = (events: number): Review => makeReview(events, -1, events + 1, []);

/** In a stretch this short, every position is searched before the review gives up. */
const SHORT_STRETCH = 8;

/**
 * Chooses the next position to search. Some in the middle may be too hard to decide, so it bisects
 * the gaps on either side of those, to narrow the range from both ends.
 */
function nextPosition(good: number, bad: number, undecided: readonly number[]): number | undefined {
  const inside = undecided.filter((position) => position > good && position < bad);
  const marks = [good, ...inside.sort((a, b) => a - b), bad];
  const gaps = marks.slice(1).map((high, index) => ({ low: at(marks, index), high }));
  const worthwhile = bad - good <= SHORT_STRETCH ? gaps : [gaps.at(-1), gaps[0]];
  const gap = worthwhile.find((each) => each && each.high - each.low > 1);
  return gap && Math.floor((gap.low + gap.high) / 2);
}

/** A first round of quick searches spares most of the slow ones. */
const TIME_SHARES = [1 / 20, 1];

/**
 * Finds the move that lost the game on a cursor's line, with every card known. It searches only as
 * many positions as bisection needs, and does not move the cursor.
 *
 * @example
 * const { status, losingMove, winningLine } = await review(new Cursor(recording));
 */
export function review(cursor: Cursor, request: ReviewRequest = {}): Promise<Review> {
  return promised(() => bisect(cursor, request));
}

function bisect(cursor: Cursor, request: ReviewRequest): Review {
  const { timeLimit = DEFAULT_TIME_LIMIT, shouldStop, onProgress } = request;
  const line = [...cursor.line];
  const events = line.length - 1;
  const positionAt = (index: number): Position => cursor.recording.positionAt(at(line, index));
  checkSolvable(positionAt(0));

  let good = -1;
  let bad = events + 1;
  let winningLine: readonly string[] = [];
  const known = (): Review => makeReview(events, good, bad, winningLine);

  const decide = (index: number, seconds: number): Verdict => {
    onProgress?.(known(), index);
    const position = positionAt(index);
    const solution = checkSolution(
      position,
      timedSearch(position, { ...request, timeLimit: seconds }),
    );
    if (solution.verdict === 'unwinnable') bad = index;
    if (solution.verdict !== 'winnable') return solution.verdict;
    // While the game's moves match the solution's, those positions are winnable too.
    const parting = solution.moves.findIndex((move, step) => move !== line[index + step + 1]?.move);
    good = index + (parting < 0 ? solution.moves.length : parting);
    winningLine = solution.moves.slice(good - index);
    if (good < bad) return 'winnable';
    throw faultySolver(position, `it won through position ${bad}, which it had called unwinnable`);
  };

  for (const share of TIME_SHARES) {
    const undecided: number[] = [];
    // The end comes first, since a game that can still be won needs no other search.
    let next = bad > events && good < events ? events : nextPosition(good, bad, undecided);
    for (; next !== undefined && !shouldStop?.(); next = nextPosition(good, bad, undecided)) {
      if (decide(next, timeLimit * share) === 'unknown') undecided.push(next);
    }
  }
  return known();
}
