import { type Face, isKnown } from '../../src/core/cards/card.js';
import { pileOf } from '../../src/core/cards/pile.js';
import type { SeatObserver } from '../../src/game/strategy.js';
import {
  type BlackjackContext,
  type BlackjackMove,
  type BlackjackOptions,
  DEALER,
} from './model.js';
import { isBlackjack } from './total.js';

/** Once the dealer has peeked and play goes on, the hole card is known not to make a blackjack. */
export function mayHide({
  view,
}: SeatObserver<BlackjackContext, BlackjackMove, BlackjackOptions>): (
  pile: string,
  face: Face,
) => boolean {
  const [upCard] = pileOf(view, DEALER).filter(isKnown);
  const hasPeeked = !view.states.some((state) => state.endsWith('insurance'));
  return (pile, face) => !(pile === DEALER && hasPeeked && upCard && isBlackjack([upCard, face]));
}
