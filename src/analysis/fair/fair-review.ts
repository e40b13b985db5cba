import { at, lastOf } from '../../core/at.js';
import { bestOf } from '../../core/lists.js';
import { promised } from '../../core/promised.js';
import { buildGame, type BuiltGame } from '../../engine/build-game.js';
import type { Observer } from '../../game/strategy.js';
import { Cursor } from '../../replay/cursor.js';
import type { MoveNode } from '../../replay/move-tree.js';
import { type Evaluation, leadBetween, unknown, type Worth } from '../evaluator/evaluation.js';
import { Evaluator } from '../evaluator/evaluator.js';
import { observerAt } from '../guesses/observer.js';

/** How bad an error is, from the least. */
export const GRADES = ['inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** One of a seat's moves, judged by what it had seen. A forced move is not valued, so it is unknown. */
export type Decision = Worth & {
  /** The move's number in the game, counted from 1. */
  readonly number: number;
  /** The best move, and what that was worth. */
  readonly best: string;
  readonly bestValue: number | null;
  /** What the move gave away. It is never less than 0. */
  readonly loss: number | null;
  /** It is null unless the loss is proved, or well beyond the sampling error. */
  readonly grade: Grade | null;
  readonly isMistake: boolean;
};

/** A seat's decisions along a line. */
export interface FairReview {
  readonly seat: number;
  readonly moves: readonly Decision[];
  /** The number of the move that gave away most, if any was an error. */
  readonly worst: number | null;
  /** Whether every decision was judged. It is false after an interruption. */
  readonly complete: boolean;
}

/** What {@link fairReview} takes. */
export interface FairReviewRequest {
  /** The default is 1. */
  readonly seat?: number | undefined;
  /** How much work to do at each decision. The default is 1. */
  readonly effort?: number | undefined;
  /** Called as each decision is valued, with the review so far. */
  readonly onProgress?: ((known: FairReview) => void) | undefined;
  /** Asked before each decision. Once it is true, the result is the review so far. */
  readonly shouldStop?: (() => boolean) | undefined;
}

/** A review has many decisions to judge, and chance alone would put some two standard errors behind. */
const MISTAKE_ERRORS = 3;

/** With fewer guesses than this, their spread says little of the error. */
const LEAST_GUESSES = 8;

/** The share of the payoff's swing from which a loss has each grade. The last two are Lichess's. */
const LEAST_LOSSES = [0, 0.1, 0.15];

export function reviewOf(seat: number, moves: readonly Decision[], complete: boolean): FairReview {
  const errors = moves.filter(({ isMistake }) => isMistake);
  const worst = errors.length > 0 ? bestOf(errors, ({ loss }) => loss ?? 0).number : null;
  return { seat, moves, worst, complete };
}

function judged(
  { type }: BuiltGame,
  number: number,
  played: Evaluation,
  rival: Evaluation,
): Decision {
  const lead = leadBetween(rival, played);
  const loss = lead ? Math.max(0, lead.mean) : null;
  const best = loss === 0 ? played : rival;
  const isMeasured = (played.merits?.length ?? Infinity) >= LEAST_GUESSES;
  const isMistake = lead !== undefined && isMeasured && lead.mean > MISTAKE_ERRORS * lead.error;
  const share = (loss ?? 0) / (type.payoff.swing ?? 1);
  const grade = isMistake
    ? at(
        GRADES,
        LEAST_LOSSES.findLastIndex((least) => share >= least),
      )
    : null;
  return {
    number,
    ...played.worth,
    best: best.worth.move,
    bestValue: best.worth.value,
    loss,
    grade,
    isMistake,
  };
}

function decisionAt(
  built: BuiltGame,
  observer: Observer,
  { number, move }: MoveNode,
  effort: number,
): Decision {
  const offers = observer.legalMoves();
  if (offers.length === 1 && offers[0]?.gesture.kind !== 'amount')
    return judged(built, number, unknown(move), unknown(move));
  const evaluations = Evaluator.of(built).inquire(observer).evaluate([move], { effort });
  const played = evaluations.find(({ worth }) => worth.move === move) ?? unknown(move);
  const { standard, notation } = built.game;
  const read = notation.parse(move);
  // How much to bet, and when to leave, are the player's own business.
  const isJudged = !standard || ('move' in read && standard.covers(read.move));
  return judged(built, number, played, isJudged ? at(evaluations, 0) : played);
}

function reviewNow(cursor: Cursor, request: FairReviewRequest): FairReview {
  const { seat = 1, effort = 1, onProgress, shouldStop } = request;
  const { recording, line } = cursor;
  const built = buildGame(recording.game, recording.options);
  const walker = new Cursor(recording);
  walker.goToNode(lastOf(line));
  const observer = observerAt(walker, seat);
  const moves: Decision[] = [];
  for (const node of line.filter((each) => each.seat === seat)) {
    if (shouldStop?.()) return reviewOf(seat, moves, false);
    walker.goTo(node.number - 1);
    moves.push(decisionAt(built, observer, node, effort));
    onProgress?.(reviewOf(seat, [...moves], false));
  }
  return reviewOf(seat, moves, true);
}

/**
 * Values each of a seat's moves on a cursor's line by what that seat had seen, and never by what
 * turned up later. The cursor does not move.
 *
 * @example
 * const { moves, worst } = await fairReview(new Cursor(recording));
 */
export function fairReview(cursor: Cursor, request: FairReviewRequest = {}): Promise<FairReview> {
  return promised(() => reviewNow(cursor, request));
}
