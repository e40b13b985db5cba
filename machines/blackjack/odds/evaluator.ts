import { at } from '../../../src/core/at.js';
import { type Card, type Face, isKnown, makeCard, SUITS } from '../../../src/core/cards/card.js';
import { STANDARD_PACK, withoutFaces } from '../../../src/core/cards/pack.js';
import { pileOf } from '../../../src/core/cards/pile.js';
import { sumOf } from '../../../src/core/lists.js';
import type { Setup } from '../../../src/game/context.js';
import type { Calculation, QuickEvaluator } from '../../../src/game/evaluation.js';
import {
  type BlackjackContext,
  type BlackjackMove,
  type BlackjackOptions,
  type BlackjackRules,
  type BlackjackView,
  DEALER,
  handName,
} from '../model.js';
import { gainOf, INSURANCE_PAYS } from '../payout.js';
import { cardsSeen, pack } from '../shoe.js';
import { heldOf, isBlackjack, pointsOf } from '../total.js';
import { Odds, POINTS } from './odds.js';

type BlackjackSetup = Setup<BlackjackOptions, BlackjackRules>;

/** An allowance for what is left out of a split's value: splitting again, and each hand's cards. */
const SPLIT_ERROR = 0.015;

/** An allowance, for each pack's worth of cards left, for leaving out how a round's cards deplete the shoe. */
const ROUND_ERROR = 0.004;

/** With fewer unseen cards than this, a round may run into the discards, which the odds leave out. */
const LEAST_CARDS = 20;

const countsOf = (cards: readonly Face[]): number[] =>
  POINTS.map((points) => cards.filter((card) => pointsOf(card) === points).length);

const cardOf = (points: number): Card =>
  makeCard(at(STANDARD_PACK, SUITS.length * (points - 1)), 0, true);

/** The value of two cards as they are dealt, before the dealer peeks, when they are played best. */
function openingValue(
  odds: Odds,
  first: number,
  second: number,
  { options, rules }: BlackjackSetup,
): number {
  const [onto, card] = [cardOf(first), cardOf(second)];
  const { noBlackjack } = odds;
  if (isBlackjack([onto, card])) return noBlackjack * gainOf(1, 'blackjack', options);
  const best = Math.max(
    odds.twoCards(heldOf([onto, card]), true),
    rules.split.test({ card, onto })
      ? odds.splitHand(first, options.doubleAfterSplit) +
          odds.splitHand(second, options.doubleAfterSplit)
      : -Infinity,
    options.surrender ? noBlackjack * gainOf(1, 'surrender', options) : -Infinity,
  );
  return best - (1 - noBlackjack);
}

/** The value of a round that has yet to be dealt from these cards. */
function roundValue(unseen: readonly number[], setup: BlackjackSetup): number {
  const mean = (valueOf: (points: number) => number): number =>
    sumOf(POINTS.map((points) => at(unseen, points - 1) * valueOf(points))) / sumOf(unseen);
  return mean((upCard) => {
    const odds = new Odds(unseen, upCard, setup.rules, false);
    return mean((first) => mean((second) => openingValue(odds, first, second, setup)));
  });
}

/** What each move in a round is worth, with the round's other hands and its insurance. */
function inRound(
  view: BlackjackView,
  unseen: readonly number[],
  setup: BlackjackSetup,
): (move: BlackjackMove) => Calculation {
  const { options, rules } = setup;
  const { hands, active, openingBet, insurance } = view.facts;
  const cardsOf = (name: string): Card[] => pileOf(view, name).filter(isKnown);
  const odds = new Odds(unseen, pointsOf(at(cardsOf(DEALER), 0)), rules);
  const points = cardsOf(handName(active)).map(pointsOf);
  const hand = heldOf(cardsOf(handName(active)));
  const splitHand = (first: number): number => odds.splitHand(first, options.doubleAfterSplit);
  const others = hands.map(({ bet }, index) => {
    const held = heldOf(cardsOf(handName(index)));
    return index === active
      ? 0
      : index < active
        ? (bet / openingBet) * odds.stand(held)
        : splitHand(held.hard);
  });

  const plays: Partial<Record<BlackjackMove['type'], () => number>> = {
    hit: () => odds.hit(hand),
    stand: () => odds.stand(hand),
    double: () => odds.double(hand),
    split: () => sumOf(points.map(splitHand)),
    surrender: () => odds.noBlackjack * gainOf(1, 'surrender', options),
  };
  return ({ type }) => {
    const play = plays[type];
    if (play) {
      const value = (play() + sumOf(others)) / odds.noBlackjack - insurance / openingBet;
      return { value, error: type === 'split' ? SPLIT_ERROR : 0 };
    }
    const insured = (INSURANCE_PAYS * (1 - odds.noBlackjack) - odds.noBlackjack) / 2;
    return {
      value:
        openingValue(odds, at(points, 0), at(points, 1), setup) + (type === 'insure' ? insured : 0),
      error: 0,
    };
  };
}

/** Values computed from the cards left in the shoe, as shares of the opening bet. */
export function evaluator(
  setup: BlackjackSetup,
): QuickEvaluator<BlackjackContext, BlackjackMove, BlackjackOptions> {
  return {
    lines({ view }) {
      // It sits out the shoe at the smallest bet, as `basic` does, and plays each hand as well as it can.
      if (!view.states.includes('betting')) return undefined;
      return [[view.facts.cardsToCut === 0 ? 'leave' : `bet ${setup.options.minBet}`]];
    },
    calculate(observer, moves) {
      const { view } = observer;
      const isBetting = view.states.includes('betting');
      const isNewShoe = isBetting && view.facts.cardsToCut === 0;
      const unseen = countsOf(
        withoutFaces(pack(setup.options), isNewShoe ? [] : cardsSeen(observer)),
      );
      if (sumOf(unseen) < LEAST_CARDS) return undefined;
      if (!isBetting) return moves.map(inRound(view, unseen, setup));
      const error = (ROUND_ERROR * STANDARD_PACK.length) / sumOf(unseen);
      return moves.map(({ type }) =>
        type === 'leave' ? { value: 0, error: 0 } : { value: roundValue(unseen, setup), error },
      );
    },
  };
}
