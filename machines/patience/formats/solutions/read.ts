import { at } from '../../../../src/core/at.js';
import { CardtapeError } from '../../../../src/core/errors.js';
import { limits } from '../../../../src/core/limits.js';
import type { Position } from '../../../../src/engine/position.js';
import { textLines } from '../../../../src/game/boards/lines.js';
import type { Plan } from '../../plan.js';
import { isBoardSeries, readBoardSeries } from './board-series.js';
import { hasSpeltOutMoves, readMoveList } from './move-list.js';
import { anyRun, type Convention, movesOf, oneCard, type Reading, readingsOf } from './readings.js';
import type { WrittenMove } from './written-move.js';

const CONVENTIONS: readonly Convention[] = [
  { atStart: false, afterEach: false, atEnd: false },
  { atStart: false, afterEach: true, atEnd: true },
  { atStart: true, afterEach: true, atEnd: true },
  { atStart: false, afterEach: false, atEnd: true },
];

const NO_SOLUTION = /i could not solve this game|iterations count exceeded/i;

const overLimit = (most: number, unit: string): CardtapeError =>
  new CardtapeError('limit/solution', `a solution has at most ${most} ${unit}`);

function writtenMoves(plan: Plan, text: string): WrittenMove[] {
  if (text.length > limits.solutionLength) throw overLimit(limits.solutionLength, 'characters');
  const rows = textLines(text.toLowerCase()).map((each, index) => ({
    line: index + 1,
    text: each,
  }));
  const read = !hasSpeltOutMoves(rows) && isBoardSeries(rows) ? readBoardSeries : readMoveList;
  const moves: WrittenMove[] = [];
  for (const move of read(plan, rows))
    if (moves.push(move) > limits.solutionMoves) throw overLimit(limits.solutionMoves, 'moves');
  if (moves.length > 0) return moves;
  throw new CardtapeError(
    'import/no-moves',
    NO_SOLUTION.test(text)
      ? 'the file has no moves: Freecell Solver found no solution'
      : "the file has no moves in standard FreeCell notation or in Freecell Solver's words",
  );
}

/**
 * Turns a solution into moves. Its text may leave out the automatic foundation moves, and how many
 * cards go to an empty pile: the first reading that wins is taken, or else the first that is legal.
 */
export function readSolution(plan: Plan, text: string, start: Position): string[] {
  const solution = writtenMoves(plan, text);
  const tally = { tries: 0 };
  let unfinished: Reading | undefined;
  let furthest = { refused: -1, reason: '' };
  for (const counts of [oneCard, anyRun]) {
    for (const convention of CONVENTIONS) {
      const readings = readingsOf(plan, solution, { position: start, tally }, convention, counts);
      if (!readings) break;
      if ('legal' in readings) {
        const won = readings.legal.find(({ position }) => position.outcome === 'won');
        if (won) return movesOf(won);
        unfinished ??= readings.legal[0];
      } else if (readings.refused > furthest.refused) furthest = readings;
    }
  }
  if (unfinished) return movesOf(unfinished);
  if (tally.tries > limits.solutionTries) {
    throw new CardtapeError(
      'limit/solution',
      `reading a solution tries at most ${limits.solutionTries} moves; say how many cards go to each empty pile, as in 15v2`,
    );
  }
  const { text: move, line } = at(solution, furthest.refused);
  throw new CardtapeError(
    'move/refused',
    `move ${furthest.refused + 1} (${move}) refused: ${furthest.reason} (line ${line})`,
  );
}
