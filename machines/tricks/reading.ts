import { at } from '../../src/core/at.js';
import { cardCode } from '../../src/core/cards/card-text.js';
import { aceHigh, type Face, type Suit } from '../../src/core/cards/card.js';
import { STANDARD_PACK, withoutFaces } from '../../src/core/cards/pack.js';
import type { Options } from '../../src/game/options.js';
import { seatAfter } from '../../src/game/seats/seats.js';
import type { Strategy } from '../../src/game/strategy.js';
import { faceOf, ownHand } from '../match/hands.js';
import type { MatchContext } from '../match/model.js';
import {
  cardsOf,
  SEATS,
  type Trick,
  type TrickContext,
  type TrickFacts,
  type TrickMove,
  type TrickObserver,
  type TrickRules,
  type TrickView,
} from './model.js';

/** What a bot reads off the table when it is to play a card. */
export interface Reading {
  readonly seat: number;
  readonly facts: TrickFacts;
  readonly hand: readonly Face[];
  /** The cards that it may play, lowest first. */
  readonly legal: readonly Face[];
  /** The cards in the other hands. */
  readonly unseen: readonly Face[];
  /** The cards in the trick so far. */
  readonly trick: readonly Face[];
  /** The seats that play to this trick after it. */
  readonly behind: readonly number[];
  /** Whether a seat has shown that it has none of a suit. */
  lacks(seat: number, suit: Suit): boolean;
}

export const inSuit = (cards: readonly Face[], suit: Suit): Face[] =>
  cards.filter((card) => card.suit === suit);

/** The cards of the same suit that are above a card. */
export const above = (cards: readonly Face[], card: Face): Face[] =>
  inSuit(cards, card.suit).filter((other) => aceHigh(other) > aceHigh(card));

function failedToFollow(seat: number, suit: Suit, { leader, cards }: Trick): boolean {
  const played = cards[(seat - leader + SEATS) % SEATS];
  return played !== undefined && faceOf(at(cards, 0)).suit === suit && faceOf(played).suit !== suit;
}

const lowestFirst = (a: Face, b: Face): number => aceHigh(a) - aceHigh(b);

/** The table as the seat to move reads it, given its own cards and, all together, the others'. */
export function readingOf(
  facts: TrickFacts,
  hand: readonly Face[],
  legal: Face[],
  unseen: readonly Face[],
): Reading {
  const { turn: seat, tricks } = facts;
  const trick = facts.trick.cards.map(faceOf);
  return {
    seat,
    facts,
    hand,
    legal: legal.sort(lowestFirst),
    unseen,
    trick,
    behind: [1, 2, 3]
      .slice(0, SEATS - 1 - trick.length)
      .map((places) => seatAfter(seat, SEATS, places)),
    lacks: (other, suit) => tricks.some((each) => failedToFollow(other, suit, each)),
  };
}

export function readTable(observer: TrickObserver): Reading {
  const { facts } = observer.view;
  const hand = ownHand(observer.view);
  const legal = observer
    .legalMoves()
    .flatMap(({ move }) => (move.type === 'play' ? faceOf(move.card) : []));
  const seen = [...hand, ...cardsOf([facts.trick]), ...cardsOf(facts.tricks)];
  return readingOf(facts, hand, legal, withoutFaces(STANDARD_PACK, seen));
}

/** A game's rules of thumb. They see one seat's cards alone. */
export interface Habits {
  readonly description: string;
  /** The move that passes or bids, such as `bid 3`, in a game that has one. */
  beforePlay?(view: TrickView): string;
  /** Other passes or bids that `planner` and a hint should weigh against that one. */
  alsoBeforePlay?(view: TrickView): readonly string[];
  /** Whether a card counts for more in the score than its neighbours. Without this, any card may. */
  standsOut?(card: Face, options: Options): boolean;
  /** What befell a seat in some tricks that it took, such as `takes the queen`. A hint gives it as a reason. */
  remarks?(taken: readonly Face[]): readonly string[];
  /** The card to play, which is one of `table.legal`. */
  play(table: Reading, options: Options): Face;
}

/** The state in which cards are played. */
export const PLAYING = 'hand.playing';

/** The habits' pass or bid, or nothing once cards are being played. */
export const moveBeforePlay = (habits: Habits, view: TrickView): string | undefined =>
  view.states.includes(PLAYING) ? undefined : habits.beforePlay?.(view);

export const strategyOf = (
  habits: Habits,
): Strategy<MatchContext<TrickContext>, TrickMove, Options, TrickRules> => ({
  description: habits.description,
  start: ({ options }) => ({
    choose: (observer: TrickObserver) =>
      moveBeforePlay(habits, observer.view) ??
      `play ${cardCode(habits.play(readTable(observer), options))}`,
  }),
});
