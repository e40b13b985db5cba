import type { Position } from '../../engine/position.js';
import { withAmount } from '../../game/strategy.js';

/** Whether a line is the verdict that `solve --moves` prints above its sentences. */
export const isVerdict = (line: string): boolean => /\bwinnable in \d+ moves?\s*$/.test(line);

/** The legal moves, with each number of the sentence in turn where one takes an amount. */
function movesToTry(position: Position, sentence: string): string[] {
  const amounts = (sentence.match(/\d+/g) ?? []).map(Number);
  return position
    .legalMoves()
    .flatMap((offer) =>
      offer.gesture.kind === 'amount' ? amounts.map((each) => withAmount(offer, each)) : offer.text,
    );
}

/** The legal move that a sentence describes, in the words that `solve --moves` prints. */
export function moveDescribed(position: Position, sentence: string): string | undefined {
  const { game, view } = position;
  return movesToTry(position, sentence).find((text) => {
    const read = game.notation.parse(text);
    const tried = position.try(text);
    if (!tried.accepted || !('move' in read)) return false;
    return game.describe(read.move, view, tried.position.forSeat(view.seat).view) === sentence;
  });
}
