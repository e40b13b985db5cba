import type { Position } from '../../engine/position.js';

/** Whether a line is the verdict that `solve --moves` prints above its sentences. */
export const isVerdict = (line: string): boolean => /\bwinnable in \d+ moves?\s*$/.test(line);

/** The legal move that a sentence describes, in the words that `solve --moves` prints. */
export function moveDescribed(position: Position, sentence: string): string | undefined {
  const { game, view } = position;
  return position.legalMoves().find(({ text, move }) => {
    const tried = position.try(text);
    if (!tried.accepted) return false;
    return game.describe(move, view, tried.position.forSeat(view.seat).view) === sentence;
  })?.text;
}
