import { aceHigh, type Face, type Suit } from '../../src/core/cards/card.js';
import { once } from '../../src/core/once.js';
import type { Rule } from '../../src/core/rules/rule.js';
import type { Context } from '../../src/game/context.js';
import { field, type MoveOf, type Notation, verbs } from '../../src/game/notation.js';
import type { Options } from '../../src/game/options.js';
import { seatAfter } from '../../src/game/seats/seats.js';
import type { SeatObserver } from '../../src/game/strategy.js';
import type { View } from '../../src/game/view.js';
import { faceOf } from '../match/hands.js';
import type { HandContext, MatchContext } from '../match/model.js';

const play = { card: field.card };
const pass = { first: field.card, second: field.card, third: field.card };
const bid = { tricks: field.number };

const withEveryMove = verbs({ pass, bid, play });

/** A notation with only the moves that a game has. */
export function notationOf({
  passes,
  bids,
}: {
  passes: boolean;
  bids: boolean;
}): Notation<TrickMove> {
  if (passes) return bids ? withEveryMove : verbs({ pass, play });
  return bids ? verbs({ bid, play }) : verbs({ play });
}

export type TrickMove = MoveOf<typeof withEveryMove>;
export type Play = Extract<TrickMove, { type: 'play' }>;
export type Pass = Extract<TrickMove, { type: 'pass' }>;
export type Bid = Extract<TrickMove, { type: 'bid' }>;

export const SEATS = 4;
export const TRICKS = 13;

/** A trick, whole or not. Its cards are codes such as `QS`, in the order played. */
export interface Trick {
  readonly leader: number;
  readonly cards: readonly string[];
}

/** One hand of a trick-taking game. All but the piles is public. */
export interface TrickContext extends HandContext {
  /** The seat that bids and leads first, unless a card decides the lead. */
  readonly first: number;
  readonly trumps: Suit | null;
  /** How many places to the left three cards are passed. 0 is no pass. */
  readonly passTo: number;
  /** Each seat's bid, or null until it is made. */
  readonly bids: readonly (number | null)[];
  /** The trick being played. */
  readonly trick: Trick;
  /** The tricks that are over, each with the seat that took it. */
  readonly tricks: readonly (Trick & { readonly winner: number })[];
  /** A count for each seat that lasts from hand to hand, such as Spades' bags. */
  readonly carried: readonly number[];
}

/** What one seat sees of a trick-taking game. */
export type TrickView<O extends Options = Options> = View<MatchContext<TrickContext>, O>;
export type TrickObserver = SeatObserver<MatchContext<TrickContext>, TrickMove>;

/** What is known to all of a hand in play. */
export type TrickFacts = Omit<TrickContext, keyof Context>;

/** A card that a seat would play, with all that a rule may need to judge it. */
export interface Playing {
  readonly card: Face;
  /** The seat's cards, that one included. */
  readonly hand: readonly Face[];
  /** The cards already in the trick. It is empty for a lead. */
  readonly trick: readonly Face[];
  /** The cards of the earlier tricks. */
  readonly played: readonly Face[];
}

/** The rules of a trick-taking game that a variant can replace. */
export type TrickRules = Readonly<{
  /** Which card may be led. */
  lead: Rule<Playing>;
  /** Which card may be played to a trick that has been led. */
  follow: Rule<Playing>;
}>;

export const LAST_TRICK = 'lastTrick';
export const TAKEN = 'taken';

/** The name of the pile where a seat's card lies in the trick. */
export const trickPileOf = (seat: number): string => `trick${seat}`;

export const passedCards = ({ first, second, third }: Pass): string[] => [first, second, third];

/** The cards of these tricks. */
export const cardsOf = once((tricks: readonly Trick[]): readonly Face[] =>
  tricks.flatMap((trick) => trick.cards.map(faceOf)),
);

/** Whether a card beats the best of a trick so far. */
export const beats = (card: Face, best: Face, trumps: Suit | null): boolean =>
  card.suit === best.suit ? aceHigh(card) > aceHigh(best) : card.suit === trumps;

/** The card that is winning a trick, which must have been led, and the seat that played it. */
export function winning(
  { leader, cards }: Trick,
  trumps: Suit | null,
): { seat: number; card: Face } {
  return cards
    .map((code, index) => ({ seat: seatAfter(leader, SEATS, index), card: faceOf(code) }))
    .reduce((best, each) => (beats(each.card, best.card, trumps) ? each : best));
}

/** The part of a hand that a card changes. */
export type TrickState = Pick<TrickFacts, 'turn' | 'trick' | 'tricks'>;

/** The seat to move plays a card to the trick. */
export const afterCard = ({ turn, trick, tricks }: TrickState, card: string): TrickState => ({
  turn: seatAfter(turn, SEATS),
  trick: { leader: trick.leader, cards: [...trick.cards, card] },
  tricks,
});

export const isWhole = ({ cards }: Trick): boolean => cards.length === SEATS;

/** A whole trick goes to its winner, who leads to the next. */
export function afterTrick({ trick, tricks }: TrickState, trumps: Suit | null): TrickState {
  const winner = winning(trick, trumps).seat;
  return {
    turn: winner,
    trick: { leader: winner, cards: [] },
    tricks: [...tricks, { ...trick, winner }],
  };
}

/** The tricks that a seat has taken. */
export const tricksOf = ({ tricks }: Pick<TrickFacts, 'tricks'>, seat: number): Trick[] =>
  tricks.filter(({ winner }) => winner === seat);

export const partnerOf = (seat: number): number => seatAfter(seat, SEATS, 2);
