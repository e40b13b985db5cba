import { at } from '../../src/core/at.js';
import { cardCode } from '../../src/core/cards/card-text.js';
import { type Face, isKnown } from '../../src/core/cards/card.js';
import { pileOf } from '../../src/core/cards/pile.js';
import { bestOf } from '../../src/core/lists.js';
import type { SeatObserver, Strategy } from '../../src/game/strategy.js';
import { faceOf, ownHand } from '../match/hands.js';
import type { MatchContext } from '../match/model.js';
import { bestMelding, deadwoodWithout } from './melds.js';
import {
  DISCARDS,
  type GinContext,
  type GinMove,
  type GinView,
  MOST_DEADWOOD,
  otherSeat,
} from './model.js';

type GinObserver = SeatObserver<MatchContext<GinContext>, GinMove>;

/** How many points of deadwood it is worth to keep a card that one more would meld. */
const CHANCE_TO_MELD = 2.5;

/** The cards of a list that could join a card in a meld. */
const neighbours = (cards: readonly Face[], card: Face): Face[] =>
  cards.filter((other) =>
    other.suit === card.suit
      ? [1, 2].includes(Math.abs(other.rank - card.rank))
      : other.rank === card.rank,
  );

function wantsUpcard(view: GinView): boolean {
  const hand = ownHand(view);
  const upcard = pileOf(view, DISCARDS).filter(isKnown).slice(-1);
  const after = Math.min(
    ...hand.map((card) => deadwoodWithout([...hand, ...upcard], cardCode(card))),
  );
  const isMelded = !bestMelding([...hand, ...upcard]).deadwood.some((card) =>
    upcard.includes(card),
  );
  return after < bestMelding(hand).count && (isMelded || after <= MOST_DEADWOOD);
}

/** Takes the upcard if it melds or allows a knock. */
export function pickUp(observer: GinObserver): string {
  const legal = observer.legalMoves().map(({ text }) => text);
  if (legal.includes('take') && wantsUpcard(observer.view)) return 'take';
  return legal.includes('draw') ? 'draw' : 'pass';
}

/** The cards that may be discarded, each with the deadwood that it would leave. */
export function discardsOf(view: GinView): { card: Face; left: number }[] {
  const hand = ownHand(view);
  return hand
    .filter((card) => cardCode(card) !== view.facts.justTaken)
    .map((card) => ({ card, left: deadwoodWithout(hand, cardCode(card)) }));
}

function shed(view: GinView): string {
  const hand = ownHand(view);
  const theirs = at(view.facts.shown, otherSeat(view.seat) - 1).map(faceOf);
  const { deadwood } = bestMelding(hand);
  const choices = discardsOf(view);
  const least = bestOf(choices, ({ left }) => -left);
  if (least.left <= MOST_DEADWOOD) return `knock ${cardCode(least.card)}`;
  // Keep what may yet meld, and what the other seat is seen to collect.
  const { card } = bestOf(
    choices,
    (each) =>
      -each.left -
      CHANCE_TO_MELD *
        (neighbours(deadwood, each.card).length + neighbours(theirs, each.card).length),
  );
  return `discard ${cardCode(card)}`;
}

export const simple: Strategy<MatchContext<GinContext>, GinMove> = {
  description: 'takes cards that meld, sheds high deadwood, and knocks as soon as it can',
  start: () => ({
    choose: (observer: GinObserver) =>
      observer.view.states.includes('hand.discarding') ? shed(observer.view) : pickUp(observer),
  }),
};
