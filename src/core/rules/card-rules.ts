import { aRank, cardLabel, rankName } from '../cards/card-text.js';
import { ACE, type Card, KING, type Rank, RANKS } from '../cards/card.js';
import { CardtapeError } from '../errors.js';
import { rule, type Rule } from './rule.js';

/** A card as a rule sees it. */
export interface RankedCard extends Card {
  /** The lowest rank, in a game where the deal decides it. Ranks rise from it, round the corner. */
  readonly base?: Rank;
}

/** A card, and the card that it is put on. */
export interface Pair {
  readonly card: RankedCard;
  readonly onto: RankedCard;
}

/** A card's rank, counted from the base rank: 1 for the lowest and 13 for the highest. */
export function heightOf({ rank, base = ACE }: RankedCard): number {
  return rank < base ? rank - base + KING + 1 : rank - base + 1;
}

function pairRule(name: string, relation: string, test: (pair: Pair) => boolean): Rule<Pair> {
  return rule(name, test, ({ card, onto }) => `${cardLabel(card)} ${relation} ${cardLabel(onto)}`);
}

/** Passes any subject. */
export const anything: Rule<unknown> = rule('anything', () => true, 'nothing is refused');

/** Refuses any subject. */
export const nothing: Rule<unknown> = rule(
  'nothing',
  () => false,
  'no card may go there in this game',
);

/** The card is face up. Put it before any rule whose reason names the card. */
export const isFaceUp: Rule<Card> = rule(
  'face-up',
  (card) => card.faceUp,
  'that card is face down',
);

const onlyRank = (rank: number, card: Card): string =>
  `only ${aRank(rank)} may go there, not ${cardLabel(card)}`;

/** The card has this rank, from 1 for an ace to 13 for a king. */
export function hasRank(rank: Rank): Rule<Card> {
  if (!RANKS.includes(rank)) {
    const problem = `hasRank takes a number from 1 for an ace to 13 for a king, not ${JSON.stringify(rank)}`;
    throw new CardtapeError('game/bad-rule', problem);
  }
  return rule(
    `is-${rankName(rank)}`,
    (card) => card.rank === rank,
    (card) => onlyRank(rank, card),
  );
}

/** The card has the base rank, which is the ace in a game without one. */
export const isLowestRank: Rule<RankedCard> = rule(
  'lowest-rank',
  (card) => heightOf(card) === ACE,
  (card) => onlyRank(card.base ?? ACE, card),
);

/** The card has the rank below the base, which is the king in a game without one. */
export const isHighestRank: Rule<RankedCard> = rule(
  'highest-rank',
  (card) => heightOf(card) === KING,
  (card) => onlyRank((card.base ?? ACE) - 1 || KING, card),
);

/** The card is one rank below the other. */
export const oneRankLower = pairRule(
  'one-rank-lower',
  'is not one rank below',
  ({ card, onto }) => heightOf(card) === heightOf(onto) - 1,
);

/** The card is one rank above the other. */
export const oneRankHigher = pairRule(
  'one-rank-higher',
  'is not one rank above',
  ({ card, onto }) => heightOf(card) === heightOf(onto) + 1,
);

/** The cards are one rank apart, either way. Ace and king do not join. */
export const oneRankApart = pairRule(
  'one-rank-apart',
  'is not one rank above or below',
  ({ card, onto }) => Math.abs(heightOf(card) - heightOf(onto)) === 1,
);

/** The cards are one rank apart, either way, and ace and king join. */
export const oneRankApartWrapping = pairRule(
  'one-rank-apart-wrapping',
  'is not one rank above or below',
  ({ card, onto }) => [1, KING - 1].includes(Math.abs(card.rank - onto.rank)),
);

/** The cards have the same rank. */
export const sameRank = pairRule(
  'same-rank',
  'is not the same rank as',
  ({ card, onto }) => card.rank === onto.rank,
);

/** The cards have the same suit. */
export const sameSuit = pairRule(
  'same-suit',
  'is not the same suit as',
  ({ card, onto }) => card.suit === onto.suit,
);

/** One card is red and the other black. */
export const otherColor = pairRule(
  'other-colour',
  'is the same colour as',
  ({ card, onto }) => card.color !== onto.color,
);
