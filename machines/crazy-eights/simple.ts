import { lastOf } from '../../src/core/at.js';
import { cardCode, suitName } from '../../src/core/cards/card-text.js';
import { type Face, KING, type Suit, SUITS } from '../../src/core/cards/card.js';
import { bestOf } from '../../src/core/lists.js';
import type { SeatObserver, Strategy } from '../../src/game/strategy.js';
import { ownHand } from '../match/hands.js';

export const simple: Strategy = {
  description: 'plays into its longest suit, high cards first, and saves its eights',
  start: () => ({
    choose(observer: SeatObserver) {
      const legal = observer.legalMoves().map(({ text }) => text);
      const hand = ownHand(observer.view);
      const lengthOf = (suit: Suit): number =>
        hand.filter((card) => card.suit === suit && card.rank !== 8).length;
      if (observer.view.states.includes('hand.naming'))
        return `name ${suitName(bestOf(SUITS, lengthOf))}`;
      const playable = hand.filter((card) => legal.includes(`play ${cardCode(card)}`));
      if (playable.length === 0) return lastOf(legal);
      const merit = ({ rank, suit }: Face): number =>
        rank === 8 ? 0 : KING * lengthOf(suit) + rank;
      return `play ${cardCode(bestOf(playable, merit))}`;
    },
  }),
};
