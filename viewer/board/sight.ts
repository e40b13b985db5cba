import { once } from '../../src/core/once.js';
import { layoutOf } from '../../src/engine/build-game.js';
import { offersOf } from '../../src/engine/offers.js';
import type { Game } from '../../src/game/game.js';
import { type Offer, withAmount } from '../../src/game/strategy.js';
import type { Layout } from '../../src/game/table.js';
import type { View } from '../../src/game/view.js';

/** One moment as a seat has it. It is all that the board draws from, so the board has nothing to give away. */
export interface Sight {
  readonly game: Game;
  readonly view: View;
  readonly layout: Layout;
  /** The view's piles, with the faces of any cards that the reader has chosen to look at. */
  readonly piles: View['piles'];
  /** None, out of turn. */
  legalMoves(): readonly Offer[];
}

export const sightOf = (
  game: Game,
  view: View,
  { legalMoves = () => [], piles = view.piles }: Partial<Pick<Sight, 'legalMoves' | 'piles'>> = {},
): Sight => ({ game, view, layout: layoutOf(game, view), piles, legalMoves });

/** Every move that the seat might try, cached because a patience has about a thousand. */
export const candidatesOf = once(({ game, view }: Sight): readonly Offer[] => offersOf(game, view));

/** The legal offer that makes a move, which is in its recorded spelling. An amount may be any. */
export function offerOf(
  sight: Pick<Sight, 'legalMoves'>,
  move: string | undefined,
): Offer | undefined {
  const amount = Number(move?.split(' ').at(-1));
  return sight
    .legalMoves()
    .find(
      (offer) =>
        (offer.gesture.kind === 'amount' ? withAmount(offer, amount) : offer.text) === move,
    );
}
