import { type Face, isKnown } from '../../../src/core/cards/card.js';
import { STANDARD_PACK } from '../../../src/core/cards/pack.js';
import { pileOf } from '../../../src/core/cards/pile.js';
import { sumOf } from '../../../src/core/lists.js';
import type { SeatObserver, Strategy } from '../../../src/game/strategy.js';
import {
  type BlackjackContext,
  type BlackjackMove,
  type BlackjackOptions,
  DEALER,
  handName,
  SHOE,
} from '../model.js';
import { cardsSeen } from '../shoe.js';
import { totalOf } from '../total.js';
import { basicPlays, type Play, type Situation } from './basic-chart.js';

/** What a counter knows of the shoe. */
export interface Count {
  /** The sum of the tags of the cards seen since the shuffle. */
  readonly running: number;
  /** The running count for each pack's worth of cards left in the shoe. It is not rounded. */
  readonly trueCount: number;
  readonly cardsLeft: number;
}

/** What {@link countingStrategy} takes. Its functions must be pure. */
export interface CountingSystem {
  readonly description: string;
  /** What each card adds to the count, by its value from 2 to 11, the ace. The rest add nothing. */
  readonly tags?: Readonly<Record<number, number>>;
  /** How many times the smallest bet to put up. The default is 1. */
  bet?(count: Count): number;
  /** Whether to insure. The default is never. */
  insure?(count: Count): boolean;
  /** A play in place of basic strategy's, or nothing. One that is not allowed is passed over. */
  depart?(situation: Situation, count: Count, basic: Play): Play | undefined;
}

const systems = new WeakMap<object, CountingSystem>();

/** The system of a strategy that {@link countingStrategy} made. */
export const systemOf = (strategy: object): CountingSystem | undefined => systems.get(strategy);

export const tagOf = ({ tags }: CountingSystem, card: Face): number =>
  tags?.[totalOf([card]).total] ?? 0;

export const countOf = (running: number, cardsLeft: number): Count => ({
  running,
  cardsLeft,
  trueCount: (running * STANDARD_PACK.length) / Math.max(1, cardsLeft),
});

/** A system's bet, in whole money from the smallest bet to all that the player has. */
export function betOf(
  system: CountingSystem,
  count: Count,
  minBet: number,
  bankroll: number,
): number {
  const wanted = Math.floor(minBet * (system.bet?.(count) ?? 1)) || minBet;
  return Math.max(minBet, Math.min(wanted, Math.floor(bankroll)));
}

/** A system's play, given the one that basic strategy makes. */
export function playOf(
  system: CountingSystem,
  situation: Situation,
  count: Count,
  basic: Play,
): Play {
  const play = system.depart?.(situation, count, basic);
  const isAllowed =
    play === 'hit' ||
    play === 'stand' ||
    (play === 'double' && situation.canDouble) ||
    (play === 'split' && situation.canSplit) ||
    (play === 'surrender' && situation.canSurrender);
  return isAllowed ? play : basic;
}

type Table = SeatObserver<BlackjackContext, BlackjackMove, BlackjackOptions>;

function situationAt(observer: Table, legal: ReadonlySet<string>): Situation {
  const { view } = observer;
  const hand = pileOf(view, handName(view.facts.active)).filter(isKnown);
  const [first, second] = hand.map((card) => totalOf([card]).total);
  return {
    ...totalOf(hand),
    upCard: totalOf(pileOf(view, DEALER).filter(isKnown)).total,
    pair: hand.length === 2 && first === second ? first : undefined,
    canDouble: legal.has('double'),
    canSplit: legal.has('split'),
    canSurrender: legal.has('surrender'),
  };
}

/**
 * Makes a Blackjack strategy from a count, its bets and its departures from basic strategy. It leaves
 * at the cut card, so one seed is one shoe. Simulations run it on the same fast path as `basic`.
 *
 * @example
 * countingStrategy({ description: 'ace-five', tags: { 5: 1, 11: -1 }, bet: ({ running }) => (running >= 2 ? 4 : 1) });
 */
export function countingStrategy(
  system: CountingSystem,
): Strategy<BlackjackContext, BlackjackMove, BlackjackOptions> {
  const strategy: Strategy<BlackjackContext, BlackjackMove, BlackjackOptions> = {
    description: system.description,
    start({ options }) {
      const basicPlay = basicPlays(options);
      return {
        choose(observer: SeatObserver<BlackjackContext, BlackjackMove, BlackjackOptions>) {
          const { view } = observer;
          const legal = new Set(observer.legalMoves().map(({ move }) => move.type));
          const seen = system.tags ? cardsSeen(observer) : [];
          const count = countOf(
            sumOf(seen.map((card) => tagOf(system, card))),
            pileOf(view, SHOE).length,
          );
          if (legal.has('leave')) {
            return view.facts.cardsToCut === 0
              ? 'leave'
              : `bet ${betOf(system, count, options.minBet, view.facts.bankroll)}`;
          }
          if (legal.has('decline'))
            return legal.has('insure') && system.insure?.(count) ? 'insure' : 'decline';
          const situation = situationAt(observer, legal);
          return playOf(system, situation, count, basicPlay(situation));
        },
      };
    },
  };
  systems.set(strategy, system);
  return strategy;
}
