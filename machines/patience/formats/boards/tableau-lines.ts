import { bestOf } from '../../../../src/core/lists.js';
import { counted } from '../../../../src/core/text/words.js';
import { badBoard, type Entry } from '../../../../src/game/boards/draft.js';
import { isGap, type Line, readEntry, readPile } from '../../../../src/game/boards/lines.js';
import type { Plan } from '../../plan.js';
import type { Spot } from './listing.js';

export const readSpots = ({ words, place }: Pick<Line, 'words' | 'place'>): Spot[] =>
  words.map((word) => (isGap(word) ? undefined : readEntry(word, place)));

/** Where each word of a line ends. Ranks differ in width, so it is the suits that line up. */
const wordEnds = (text: string): number[] =>
  Array.from(text.matchAll(/[^\s,;|>]+/g), ({ 0: word, index }) => index + word.length);

/** The pile that each word of a short row is in: by its field, or by the column that it is under. */
function columnsOf({ rest }: Line, top: Line): number[] {
  const fields = rest.replace(/^\s*\|/, '').split(/[\t,;|]/);
  if (fields.length > 1)
    return fields.flatMap((field, index) => (/[^\s"]/.test(field) ? index : []));
  const columns = wordEnds(top.rest).map((end, index) => ({ end, index }));
  return wordEnds(rest).map((each) => bestOf(columns, ({ end }) => -Math.abs(end - each)).index);
}

/** The piles that each row of the deal reaches. */
const dealtRows = (sizes: readonly number[]): number[][] =>
  Array.from({ length: Math.max(...sizes) }, (_, row) =>
    sizes.flatMap((size, pile) => (row < size ? pile : [])),
  );

const hasLengths = (lines: readonly Line[], lengths: readonly number[]): boolean =>
  lines.map(({ words }) => words.length).join() === lengths.join();

/** The piles of a table that is written as it looks, or nothing if these lines cannot be one. */
function readRows(
  count: number,
  top: Line,
  rows: readonly Line[],
  dealt?: number[][],
): Entry[][] | undefined {
  const piles = Array.from({ length: count }, (): Entry[] => []);
  for (const [depth, row] of rows.entries()) {
    const isFull = row.words.length === count;
    const columns = dealt?.[depth] ?? (isFull ? [...piles.keys()] : columnsOf(row, top));
    for (const [index, spot] of readSpots(row).entries()) {
      if (!spot) continue;
      const pile = piles[columns[index] ?? count];
      // A card cannot lie on a gap, or share a place.
      if (pile?.length !== depth) return undefined;
      pile.push(spot);
    }
  }
  return piles;
}

/** Whether a row leaves room for a pile that does not reach it. A `10` alone shifts a card too little. */
function showsGaps(row: Line, top: Line): boolean {
  const { rest, words } = row;
  if (words.length > 1 && words.some(isGap)) return true;
  const hasRoom = words.length < top.words.length && /\s{3}|[\t,;|]/.test(rest.trimEnd());
  return hasRoom && columnsOf(row, top).some((column, index) => column !== index);
}

/**
 * Lines with no headings may be the table's rows. They are if they show gaps, have the shape of the
 * deal's rows, or outnumber the piles. `count` is how many piles they would give.
 */
function asRows({ table }: Plan, lines: readonly Line[], count: number): Entry[][] | undefined {
  const sizes = table.tableau.piles;
  const [top] = lines;
  if (top?.words.length !== sizes.length || hasLengths(lines, sizes)) return undefined;
  if (lines.some(({ heading }) => heading !== undefined)) return undefined;
  const pictured = readRows(sizes.length, top, lines);
  if (pictured && lines.some((line) => showsGaps(line, top))) return pictured;
  const dealt = dealtRows(sizes);
  const lengths = dealt.map((row) => row.length);
  if (hasLengths(lines, lengths)) return readRows(sizes.length, top, lines, dealt);
  if (count === sizes.length) return undefined;
  if (!pictured || count > sizes.length) return pictured;
  throw badBoard(
    `the board is ambiguous: its ${counted(count, 'line')} could be piles or rows, and this game has ${sizes.length} piles; write a line of ":" for each empty pile, or put "${sizes.map(() => '--').join(' ')}" above rows`,
  );
}

/**
 * Reads the lines of a tableau: a line a pile, or the rows of the table as it looks, perhaps under
 * a `rule` of dashes that marks the piles. `lines` has the blank lines too.
 */
export function readTableau(plan: Plan, lines: readonly Line[], rule: Line | undefined): Entry[][] {
  const { overlap, grid, piles } = plan.table.tableau;
  const isWritten = ({ words, heading }: Line): boolean =>
    words.length > 0 || heading !== undefined;
  const written = lines.filter(isWritten);
  if (overlap ?? grid) {
    const spots = written.flatMap((line) =>
      line.words.length > 0 ? readSpots(line) : [undefined],
    );
    if (spots.length === piles.length) return spots.map((spot) => (spot ? [spot] : []));
    throw badBoard(
      `the board has ${counted(spots.length, 'place')}, and this game has ${piles.length}; write "-" for an empty one`,
    );
  }
  const between = lines.slice(lines.findIndex(isWritten), lines.findLastIndex(isWritten) + 1);
  // Blank lines are empty piles only if that makes the count come out.
  const listed = between.length === piles.length ? between : written;
  const rows = rule ? readRows(piles.length, rule, written) : asRows(plan, written, listed.length);
  return rows ?? listed.map(readPile);
}
