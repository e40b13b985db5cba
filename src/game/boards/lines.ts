import { cardCode, cardWords, parseCard } from '../../core/cards/card-text.js';
import { CardtapeError } from '../../core/errors.js';
import { limits } from '../../core/limits.js';
import { looseName, quote } from '../../core/text/suggest.js';
import { capitalized } from '../../core/text/words.js';
import { UNSEEN } from '../dealing/arrangement.js';
import { badBoard, type Entry, type Placed, REST } from './draft.js';

/** One line of a board. */
export interface Line {
  /** What an error calls it: `line 3`. */
  readonly place: string;
  /** What stands before its colon, as a loose name: `freecells`, `pile3`, or empty. */
  readonly heading: string | undefined;
  /** The text after the heading, with its spacing. */
  readonly rest: string;
  readonly words: readonly string[];
}

/** An empty cell or place. */
export const GAP = '-';

export const isGap = (word: string): boolean => /^[\p{Pd}_]{1,3}$/u.test(word);

const HEADING = /^["']?([\p{L}\d _-]*):|^([a-z]*\s*\d+)[.)](?!\.)/iu;

/** What may follow a heading in place of its cards: how many there are, or that there are none. */
const COUNT = /^\(?(?:(\d{1,3}) cards?(?: remaining| left)?|empty|none)\)?$/i;

/** Reads a line, given its number. */
export function readLine(text: string, number: number): Line {
  const unindented = text.trimStart();
  const [start, named, numbered] = HEADING.exec(unindented) ?? [];
  const rest = (start ? unindented.slice(start.length) : text).replace(/\s(#|\/\/).*/s, '');
  const heading = named ?? numbered;
  const words = cardWords(rest.replace(/<\s*([^\s<>]+)\s*>/g, ' <$1> '));
  const count = start && COUNT.exec(words.join(' '));
  return {
    place: `line ${number}`,
    heading: heading === undefined ? undefined : looseName(heading),
    rest,
    words: count ? Array<string>(Number(count[1] ?? 0)).fill(UNSEEN) : words,
  };
}

/** The lines of a text, with plain characters for wide ones, and without invisible ones. */
export const textLines = (text: string): string[] =>
  text
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .split(/\r\n?|\n/);

export function checkBoardLength({ length }: string): void {
  if (length > limits.boardLength)
    throw new CardtapeError('limit/size', `a board has at most ${limits.boardLength} characters`);
}

/** The lines of a board, without its comments. Of several boards parted by `====`, the first. */
export function linesOf(text: string, firstLine = 1): Line[] {
  const all = textLines(text.slice(0, limits.boardLength)).flatMap((line, index) =>
    /^\s*(#|\/\/|```)/.test(line) ? [] : readLine(line, firstLine + index),
  );
  const first = all.findIndex(hasCards);
  const end = all.findIndex(({ rest }, index) => index > first && /^\s*={4,}\s*$/.test(rest));
  if (end >= 0) return all.slice(0, end);
  checkBoardLength(text);
  return all;
}

/** Reads `AS`, a face-down `<AS>`, an unseen `??` or `?`, or `...` for the rest of the pack. */
function parseEntry(word: string): Entry | undefined {
  const code = word.replace(/^<(.*)>$/, '$1');
  if (code === REST) return REST;
  const face = parseCard(code);
  return (face ?? [UNSEEN, '?'].includes(code)) ? { face, faceUp: code === word } : undefined;
}

export const isCardOrGap = (word: string): boolean => isGap(word) || !!parseEntry(word);

export function readEntry(word: string, place: string): Entry {
  const entry = parseEntry(word);
  if (entry) return entry;
  throw badBoard(`${place}: ${quote(word)} is not a card`);
}

/** A `?` after other words may end a title, so it does not count. */
export const hasCards = ({ words }: Line): boolean =>
  words.some((word, index) => (word !== '?' || index === 0) && parseEntry(word));

/** The cards of a line that is one pile. */
export const readPile = ({ words, place }: Pick<Line, 'words' | 'place'>): Entry[] =>
  words.filter((word) => !isGap(word)).map((word) => readEntry(word, place));

/** The number on a line such as `Redeals left: 2`. */
export function readFigure({ words, place }: Line): number {
  const text = words.join(' ');
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw badBoard(`${place}: ${quote(text)} is not a whole number`);
}

/** The inverse of {@link parseEntry}. */
export function cardWord({ face, faceUp }: Placed): string {
  const code = face ? cardCode(face) : UNSEEN;
  return faceUp ? code : `<${code}>`;
}

/** A line under a heading, which is written as words: `Redeals left: 2` for `redealsLeft`. */
export function headedLine(name: string, words: readonly (string | number)[]): string {
  const heading = name.replace(/(?<=[a-z])(?=[A-Z\d])/g, ' ').toLowerCase();
  return [`${capitalized(heading)}:`, ...words].join(' ');
}
