import { HOME, notAMove, type Row, type WrittenMove } from './written-move.js';

const CARRY =
  /move (?:(?:a|(\d+)) cards? from|the sequence on top of) (stack|freecell) (\d+) to (?:(stack|freecell) (\d+)|the foundations?)\b/g;

/** Black Hole Solver writes `Deal talon`, perhaps with the card that is dealt. */
const STOCK_MOVE =
  /^(?:\d+ )?(draw|deal|redeal)(?: (?:from )?(?:the )?(?:talon|stock)(?: \w\w)?)?\.?$/;

/** What people and programs say in a move. `Deal 24` is a title, and `Move` heads a column. */
const TALK_OF_A_MOVE = [
  /move (a card|\d+ cards?|the sequence)\b/,
  /^(\d+ )?(move\b.*(\d|\bto\b)|(draw|redeal|flip|turn|undo)\b|deal (?!\W*(\d|ms|no\b|number)))/,
  /\b(talon|stock|waste)\b|\bto (the )?(stack|pile|column|(free ?)?cell|foundations?|home)\b/,
];

/** The sentences count from 0. */
const pileAt = (kind: string, index: string): string =>
  `${kind === 'stack' ? 't' : 'c'}${Number(index) + 1}`;

/** Whether a row has one of Freecell Solver's sentences, which may stand between boards. */
export const hasSentence = ({ text }: Row): boolean => text.search(CARRY) >= 0;

/** Whether a row speaks of a move, in words that can be read or not. */
export const talksOfMove = ({ text }: Row): boolean =>
  STOCK_MOVE.test(text) || TALK_OF_A_MOVE.some((talk) => talk.test(text));

/** Reads a row that {@link talksOfMove}. It may have a number or a remark, but no other move. */
export function* readSentences(row: Row): Generator<WrittenMove> {
  const { text, line } = row;
  const verb = STOCK_MOVE.exec(text)?.[1];
  if (verb) {
    yield { text, line, routes: [], verb: verb === 'redeal' ? verb : 'draw' };
    return;
  }
  const between = text.replace(CARRY, '\n').split('\n');
  if (between.some((part) => talksOfMove({ line, text: part.trim() })))
    throw notAMove(row, 'write "Move a card from stack 0 to freecell 1", or "Deal talon"');
  for (const [whole, count = 1, from = '', source = '', to, target = ''] of text.matchAll(CARRY)) {
    const route = { from: pileAt(from, source), to: to ? pileAt(to, target) : HOME };
    yield { text: whole, line, routes: [route], count: Number(count) };
  }
}
