import { addLine } from '../../analysis/review/add-line.js';
import { solve } from '../../analysis/solve/solve.js';
import { describePlace } from '../../analysis/review/review-wording.js';
import { describeGuess } from '../../analysis/solve/guess-wording.js';
import { counted } from '../../core/text/words.js';
import { guessedCards } from '../../game/dealing/deal.js';
import type { Solution } from '../../game/fast-path.js';
import type { Cursor } from '../../replay/cursor.js';
import { Recording } from '../../replay/recording.js';
import type { Flags } from '../flags/flags.js';
import { printable, printResult, warn } from '../io/output.js';
import { ReplayOut } from '../io/replay-out.js';
import { memoryBudget } from './threads.js';

/** The flags of `solve` that one position needs. */
export interface PositionFlags extends Flags {
  readonly timeLimit: number;
  readonly moves?: boolean;
}

function finding(solution: Solution): string {
  if (solution.verdict === 'winnable')
    return `winnable in ${counted(solution.moves.length, 'move')}`;
  const advice = ': the search ran out of time or memory; a longer --time-limit may decide it';
  return `${solution.verdict}${solution.verdict === 'unknown' ? advice : ''}`;
}

function verdictText({ recording: { deal }, index, position }: Cursor, solution: Solution): string {
  const place = index > 0 ? `${describePlace(index)}: ` : '';
  const guess = describeGuess(deal);
  if (guess) return `${place}unknown: ${printable(guess)}\nWith that guess, ${finding(solution)}`;
  const name = 'seed' in deal && !deal.position ? `${printable(deal.seed)} ` : '';
  if (index > 0 && position.outcome !== 'playing')
    return `${name}${place}the game is already ${position.outcome}; --at 0 solves it from the start`;
  return `${name}${place}${finding(solution)}`;
}

/** What a guess gives is no verdict on the real game, so it has a key of its own. */
function verdictJson({ recording: { deal }, index }: Cursor, answer: object): object {
  const guessed = guessedCards(deal);
  return {
    seed: null,
    ...deal,
    ...(index > 0 && { at: index }),
    ...(guessed > 0 ? { verdict: 'unknown', guessed, withGuess: answer } : answer),
  };
}

/** The game so far and then these moves, as one main line. */
function playedOn({ recording, line, index }: Cursor, moves: readonly string[]): Recording {
  const { game, deal, options, title } = recording;
  const played = new Recording(game, { ...deal, options });
  played.title = title;
  const all = [...line.slice(1, index + 1).map((node) => node.move), ...moves];
  if (all.length > 0) addLine(played, played.root, all);
  return played;
}

/** Decides the position at a cursor, and prints and saves what the flags ask for. */
export async function solvePosition(cursor: Cursor, flags: PositionFlags): Promise<void> {
  const { out, timeLimit } = flags;
  const file = out === undefined ? undefined : new ReplayOut(out);
  const limits = { timeLimit, maxBytes: memoryBudget(1), shorten: true };
  const solution = await solve(cursor.position, limits);
  const win = solution.verdict === 'winnable' ? playedOn(cursor, solution.moves) : undefined;
  const sentences = flags.moves
    ? win
        ?.mainLine()
        .filter((node) => node.number > cursor.index)
        .map((node) => win.describe(node))
    : undefined;

  if (flags.json)
    printResult(JSON.stringify(verdictJson(cursor, { ...solution, sentences })), flags);
  else {
    const numbered = (sentences ?? []).map((text, index) => `${index + 1}. ${printable(text)}`);
    printResult([verdictText(cursor, solution), ...numbered].join('\n'), flags);
  }
  if (win) file?.save(win);
  else if (file) warn(`There is no winning replay, so ${printable(file.path)} was not written.`);
}
