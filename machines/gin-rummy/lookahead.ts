import { at } from '../../src/core/at.js';
import { cardCode } from '../../src/core/cards/card-text.js';
import type { Face } from '../../src/core/cards/card.js';
import { pileOf } from '../../src/core/cards/pile.js';
import { bestOf, sumOf } from '../../src/core/lists.js';
import type { Random } from '../../src/core/random/generator.js';
import type { SeatObserver } from '../../src/game/strategy.js';
import { handOf, ownHand } from '../match/hands.js';
import type { MatchContext } from '../match/model.js';
import { deadwoodOf } from './deadwood.js';
import { type GinContext, type GinMove, MOST_DEADWOOD, otherSeat, STOCK } from './model.js';
import { discardsOf, pickUp } from './simple.js';

const GUESSES = 100;
const DRAWS_AHEAD = 3;
const DISCARDS_TRIED = 5;

/**
 * It knocks short of gin only while the stock is long, when the other seat still has much deadwood,
 * or nearly gone. Between, holding on for gin or an undercut scores more.
 */
const KNOCKS_ABOVE = 24;
const KNOCKS_BELOW = 5;

/** The cards that would be drawn next, and the other seat's hand, in one guess. */
interface Guess {
  readonly draws: readonly Face[];
  readonly theirs: readonly Face[];
}

/** The deadwood after each of the next draws, added up, so that a quick fall counts for more. */
const outlook = (cards: readonly Face[], draws: readonly Face[]): number =>
  sumOf(draws.map((_, index) => deadwoodOf([...cards, ...draws.slice(0, index + 1)], index + 1)));

/** What a discard would take off the other seat's deadwood, by making a meld. */
const gift = (card: Face, theirs: readonly Face[]): number =>
  Math.max(0, deadwoodOf(theirs) - deadwoodOf([...theirs, card]));

/** The most promising move. Whole playouts differ mostly by luck, so it looks only a few draws ahead. */
export function lookAhead(
  observer: SeatObserver<MatchContext<GinContext>, GinMove>,
  random: Random,
): string {
  const { view } = observer;
  if (!view.states.includes('hand.discarding')) return pickUp(observer);
  const hand = ownHand(view);
  const discards = discardsOf(view).sort((a, b) => a.left - b.left);
  const least = at(discards, 0);
  const stock = pileOf(view, STOCK).length;
  const knocksWith = stock > KNOCKS_ABOVE || stock < KNOCKS_BELOW ? MOST_DEADWOOD : 0;
  if (least.left <= knocksWith) return `knock ${cardCode(least.card)}`;

  const guesses = Array.from({ length: GUESSES }, (): Guess => {
    const { context } = observer.sample(random);
    return {
      draws: pileOf(context, STOCK).slice(-DRAWS_AHEAD),
      theirs: pileOf(context, handOf(otherSeat(view.seat))),
    };
  });
  const best = bestOf(discards.slice(0, DISCARDS_TRIED), ({ card }) => {
    const kept = hand.filter((other) => other !== card);
    return -sumOf(guesses.map(({ draws, theirs }) => outlook(kept, draws) + gift(card, theirs)));
  });
  return `discard ${cardCode(best.card)}`;
}
