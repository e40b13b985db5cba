import { CardtapeError } from '../../core/errors.js';
import { limits } from '../../core/limits.js';
import { excerpt } from '../../core/text/suggest.js';
import type { Game } from '../../game/game.js';
import type { Bots } from '../../seats/bots.js';
import type { Cursor } from '../../replay/cursor.js';

/** Whether text has the form of one of a game's moves, legal or not. */
export function isMove(game: Game, text: string): boolean {
  return text.length <= limits.moveLength && 'move' in game.notation.parse(text);
}

/** The words that a game's moves start with. */
export function verbsOf(game: Game): string[] {
  return Object.values(game.notation.forms).map((form) => form.replace(/\s.*/s, '').toLowerCase());
}

/** Makes a move, or throws an error that gives its number and the rule that refused it. */
export function playOrThrow(cursor: Cursor, move: string): void {
  const answer = cursor.play(move);
  if (answer.accepted) return;
  throw new CardtapeError(
    'move/refused',
    `move ${cursor.index + 1} (${excerpt(move)}) refused: ${answer.refusal.reason}`,
  );
}

export const QUIT_WORDS = ['quit', 'q', 'exit'] as const;

export const isQuit = (text: string): boolean =>
  QUIT_WORDS.some((word) => word === text.toLowerCase());

/** Reads `undo`, `redo` or either with a count, as how far it moves the cursor. */
export function readStep(text: string): number | undefined {
  const [, word, count = '1'] = /^(undo|redo)(?:\s+(\d{1,9}))?$/i.exec(text) ?? [];
  if (word === undefined) return undefined;
  return word.toLowerCase() === 'undo' ? -Number(count) : Number(count);
}

/** Undoes or redoes up to this many of the people's moves, with the bots' that follow each. It throws if there is not even one. */
export function stepOrThrow(cursor: Cursor, bots: Bots, step: number): void {
  const { line, index, length } = cursor;
  const decisions = line
    .slice(1)
    .filter(({ seat }) => !bots.plays(seat))
    .map(({ number }) => number - 1);
  const stops =
    step < 0
      ? decisions.filter((each) => each < index).reverse()
      : [...decisions, length].filter((each) => each > index);
  const stop = stops.slice(0, Math.abs(step)).at(-1);
  if (stop !== undefined) cursor.goTo(stop);
  else if (step !== 0)
    throw new CardtapeError('move/not-played', `there is no move to ${step < 0 ? 'undo' : 'redo'}`);
}
