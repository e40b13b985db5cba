import { at } from '../../../../src/core/at.js';
import { CardtapeError } from '../../../../src/core/errors.js';
import { labelOf, type Plan } from '../../plan.js';
import { readBoardLines } from '../boards/board-lines.js';
import { readMoveList } from './move-list.js';
import { HOME, isDivider, notAMove, type Row, type WrittenMove } from './written-move.js';

/** How many cards each pile and cell of a printed board has. */
interface Printed {
  readonly line: number;
  readonly sizes: ReadonlyMap<string, number>;
}

/** Every board that Freecell Solver prints shows its foundations, as `H-0`. */
const showsFoundations = ({ text }: Row): boolean => /\b[cdhs]-\w+ +[cdhs]-\w/.test(text);

function readPrinted(plan: Plan, part: readonly Row[]): Printed {
  const rows = part.slice(part.findIndex(({ text }) => text.trim() !== ''));
  const { line } = at(rows, 0);
  const { tableau, cells } = readBoardLines(plan, rows.map(({ text }) => text).join('\n'), line);
  return {
    line: rows.find(showsFoundations)?.line ?? line,
    sizes: new Map([
      ...plan.tableau.map((name, index) => [name, tableau[index]?.length ?? 0] as const),
      ...plan.cells.map((name, index) => [name, cells[index] ? 1 : 0] as const),
    ]),
  };
}

function moveBetween(plan: Plan, before: Printed, { line, sizes }: Printed): WrittenMove {
  const changes = [...sizes].map(([name, size]) => ({
    name,
    gain: size - (before.sizes.get(name) ?? 0),
  }));
  const [source, ...otherSources] = changes.filter(({ gain }) => gain < 0);
  const [target, ...otherTargets] = changes.filter(({ gain }) => gain > 0);
  if (!source || otherSources.length + otherTargets.length > 0) {
    throw new CardtapeError(
      'import/not-a-move',
      `line ${line}: this board is not one move after the one before`,
    );
  }
  return {
    text: `${labelOf(plan, source.name)} to ${target ? labelOf(plan, target.name) : 'home'}`,
    line,
    routes: [{ from: source.name, to: target?.name ?? HOME }],
    count: -source.gain,
  };
}

/** The stretches of a text between its rows of `====`. */
function partsOf(rows: readonly Row[]): Row[][] {
  const ends = [...rows.flatMap((row, index) => (isDivider(row) ? index : [])), rows.length];
  return ends.map((end, index) => rows.slice((ends[index - 1] ?? -1) + 1, end));
}

const isBoard = (part: readonly Row[]): boolean => part.some(showsFoundations);

export const isBoardSeries = (rows: readonly Row[]): boolean =>
  partsOf(rows).filter(isBoard).length > 1;

/** Reads Freecell Solver's default output, which is the board after each move. */
export function* readBoardSeries(plan: Plan, rows: readonly Row[]): Generator<WrittenMove> {
  let before: Printed | undefined;
  for (const part of partsOf(rows)) {
    if (isBoard(part)) {
      const board = readPrinted(plan, part);
      if (before) yield moveBetween(plan, before, board);
      before = board;
    } else {
      const [stray] = readMoveList(plan, part);
      if (stray) throw notAMove(stray, 'among boards, each move is the board that it leads to');
    }
  }
}
