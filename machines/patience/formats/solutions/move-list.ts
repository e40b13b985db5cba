import { isCardOrGap, readLine } from '../../../../src/game/boards/lines.js';
import type { Plan } from '../../plan.js';
import { FOUNDATION_TOP } from '../boards/foundations.js';
import { hasSentence, readSentences, talksOfMove } from './move-sentences.js';
import { isMoveWord, looksLikeMoveWords, readMoveWord } from './move-words.js';
import { isDivider, type Row, type WrittenMove } from './written-move.js';

/** What Freecell Solver and Black Hole Solver print beside their moves and boards. */
const CHATTER =
  /^(-=-=|[-=]{4,}$|```|solved!|this game is solve?able|total number of states|this scan generated|info: card moved is \w+$|\[(start|end) board\])/;

/** What `fc-solve -sam -sn` prints before each move between its boards. */
const LABEL = /^move: /;

/** `12.` or `12)`. It numbers a move only in a row that starts with one, since `56.` may be a move. */
const NUMBER = /(^| )\d+[.):](?=.)/g;

/** A row without its comment, its numbering and the punctuation between its words. */
function tidy({ line, text }: Row): Row {
  const words = text
    .replace(/(#|\/\/).*/s, '')
    .replace(/[\s,;"']+/g, ' ')
    .trim();
  const bare = words.search(NUMBER) === 0 ? words.replace(NUMBER, ' ') : words;
  return { line, text: bare.replace(/ +/g, ' ').trim() };
}

const isSpeltOut = (row: Row): boolean => hasSentence(row) || LABEL.test(row.text);

/** Whether each move has a row that says so. Such a list may have boards in it. */
export const hasSpeltOutMoves = (rows: readonly Row[]): boolean =>
  rows.some((row) => row.text.includes('move') && isSpeltOut(tidy(row)));

function isOfBoard({ text }: Row): boolean {
  const { words } = readLine(text, 0);
  return words.every((word) => isCardOrGap(word) || FOUNDATION_TOP.test(word));
}

/** Drops the boards between moves. `4h 2c` is cards or moves, so it is a board's only beside one. */
function withoutBoards(plan: Plan, rows: readonly Row[]): Row[] {
  const stretches: Row[][] = [[]];
  for (const row of rows) {
    if (isSpeltOut(row) || isDivider(row)) stretches.push([row], []);
    else stretches.at(-1)?.push(row);
  }
  const isOnlyBoard = (row: Row): boolean =>
    isOfBoard(row) && !row.text.split(' ').every((word) => isMoveWord(plan, word));
  return stretches.flatMap((stretch) =>
    stretch.some(isOnlyBoard)
      ? stretch.filter((row) => isSpeltOut(row) || !isOfBoard(row))
      : stretch,
  );
}

/**
 * Reads moves in standard notation or in sentences. A title above them and a remark below are
 * skipped, unless they may be moves. Every row between must be moves, so none is lost in silence.
 */
export function* readMoveList(plan: Plan, lines: readonly Row[]): Generator<WrittenMove> {
  const written = lines.map(tidy).filter(({ text }) => text !== '');
  const rows = (written.some(isSpeltOut) ? withoutBoards(plan, written) : written)
    .filter(({ text }) => !CHATTER.test(text))
    .map(({ line, text }) => ({ line, text: text.replace(LABEL, '') }));
  const mayBeMoves = (row: Row): boolean => talksOfMove(row) || looksLikeMoveWords(plan, row);
  const body = rows.slice(
    Math.max(0, rows.findIndex(mayBeMoves)),
    rows.findLastIndex(mayBeMoves) + 1,
  );
  // A bare number could be a move, so it is numbering only when it counts the rows.
  const isNumbered = body.every(({ text }, index) => text.startsWith(`${index + 1} `));
  for (const row of body) {
    if (talksOfMove(row)) yield* readSentences(row);
    else
      for (const word of row.text.split(' ').slice(isNumbered ? 1 : 0))
        yield readMoveWord(plan, word, row.line);
  }
}
