import { catalogue, played } from '../support/games.js';

const openings = [];

/**
 * The first Klondike deal that opens with such a move, and that move. `isWanted` gets the move, its
 * refusal, and how many legal moves its card has.
 */
export function klondikeWith(isWanted) {
  for (let seed = 1; seed < 100; seed++) {
    const deal = { game: 'klondike', seed };
    const position = (openings[seed] ??= played(catalogue.find('klondike'), deal).position);
    const choices = ({ gesture }) =>
      position.legalMoves().filter((legal) => legal.gesture.card === gesture.card).length;
    const offer = position
      .candidates()
      .find((each) => isWanted(each, position.trace(each.text).refusal, choices(each)));
    if (offer) return { deal, position, ...offer };
  }
  throw new Error('no deal opens with such a move');
}
