import { at } from '../../../../src/core/at.js';
import {
  type Card,
  type Face,
  faceNumber,
  type Rank,
  RANKS,
  SUITS,
} from '../../../../src/core/cards/card.js';
import { nothing, type Pair, type RankedCard } from '../../../../src/core/rules/card-rules.js';
import type { Rule } from '../../../../src/core/rules/rule.js';
import { downInSuit } from '../../building.js';
import type { PatienceRules } from '../../declaration.js';

/**
 * The solver knows a card by its id: its place in a new pack, from 0 to 51, which is 4 × (rank − 1)
 * + suit. In a game with two packs, both copies of a card have the same id.
 */
export const CARD_IDS = RANKS.length * SUITS.length;

/** Added to the id of a card that is face down. */
export const FACE_DOWN = 64;
/** What an empty pile has for a top card. */
export const NO_CARD = 128;

/** A card's id, plus {@link FACE_DOWN} if it is face down. */
export const idWithFacing = (card: Card): number =>
  faceNumber(card) + (card.faceUp ? 0 : FACE_DOWN);

/** A rule about two cards as a look-up table: which cards may go on which. */
export class Relation {
  /** Whether no card may go on any. */
  readonly isEmpty: boolean;
  readonly #holds = new Uint8Array(CARD_IDS * CARD_IDS);
  readonly #above: number[][];

  constructor(cardIds: readonly number[], test: (card: number, onto: number) => boolean) {
    this.#above = Array.from({ length: CARD_IDS }, () => []);
    for (const onto of cardIds) {
      for (const card of cardIds.filter((each) => test(each, onto))) {
        this.#holds[card * CARD_IDS + onto] = 1;
        this.#above[onto]?.push(card);
      }
    }
    this.isEmpty = !this.#holds.includes(1);
  }

  holds(card: number, onto: number): boolean {
    return this.#holds[card * CARD_IDS + onto] === 1;
  }

  /** The cards that may go on this one. */
  above(onto: number): readonly number[] {
    // `at` meets arrays of every type, which makes it too slow for finding moves.
    return this.#above[onto] ?? [];
  }

  /** Numbers the cards so that two get the same number when exactly the same cards go on them. */
  classes(): number[] {
    const lists = this.#above.map(String);
    return lists.map((list) => lists.indexOf(list));
  }
}

/** A game's rules, asked once about every card and pair of its pack. */
export interface Tables {
  /** The ids in the pack, each once, in ascending order. */
  readonly cardIds: readonly number[];
  /** By id, the card itself. */
  readonly faces: readonly Face[];
  /** Whether the pack has no card twice. */
  readonly isUnique: boolean;
  /** How often the pack has each of its cards, unless some are in it more often than others. */
  readonly copies: number | undefined;
  readonly build: Relation;
  readonly run: Relation;
  readonly foundation: Relation;
  /** Down in suit: the order of a complete suit that leaves the tableau, as in Spider. */
  readonly suit: Relation;
  /** By id, whether the card may fill an empty tableau pile. */
  readonly space: readonly boolean[];
  /** By id, whether the card may start a foundation. */
  readonly foundationStart: readonly boolean[];
  /** Which two cards may be removed together. It holds in both orders. */
  readonly pair: Relation;
  /** By id, whether the card may be removed alone. */
  readonly single: readonly boolean[];
  /** Which card may be removed because the other is playable. */
  readonly beaten: Relation;
}

/**
 * Calls each rule on every card or pair of the pack, and stores the answers. Returns `undefined` if
 * rank and suit alone do not decide them: a rule reads `key`, or a card comes in two colours.
 */
export function tabulate(
  pack: readonly Face[],
  rules: PatienceRules,
  base?: Rank,
): Tables | undefined {
  const keysRead = new Set<number>();
  const cards: RankedCard[] = [];
  for (const face of pack) {
    const { rank, suit, color } = face;
    const id = faceNumber(face);
    if (!RANKS.includes(rank) || !SUITS.includes(suit)) return undefined;
    if ((cards[id] ?? face).color !== color) return undefined;
    cards[id] = {
      rank,
      suit,
      color,
      faceUp: true,
      ...(base && { base }),
      get key() {
        keysRead.add(id);
        return id;
      },
    };
  }

  const cardIds = [...new Set(pack.map(faceNumber))].sort((a, b) => a - b);
  const pairs = (rule: Rule<Pair>): Relation =>
    new Relation(cardIds, (card, onto) =>
      rule.test({ card: at(cards, card), onto: at(cards, onto) }),
    );
  const singles = (rule: Rule<RankedCard>): boolean[] =>
    Array.from({ length: CARD_IDS }, (_, id) => {
      const card = cards[id];
      return card !== undefined && rule.test(card);
    });
  const counts = new Set(
    cardIds.map((id) => pack.filter((face) => faceNumber(face) === id).length),
  );
  const pair = pairs(rules.pair ?? nothing);
  const tables = {
    cardIds,
    faces: cards,
    copies: counts.size === 1 ? pack.length / cardIds.length : undefined,
    isUnique: cardIds.length === pack.length,
    build: pairs(rules.build),
    run: pairs(rules.run),
    foundation: pairs(rules.foundation),
    suit: pairs(downInSuit),
    space: singles(rules.space),
    foundationStart: singles(rules.foundationStart),
    pair: new Relation(cardIds, (card, onto) => pair.holds(card, onto) || pair.holds(onto, card)),
    single: singles(rules.single ?? nothing),
    beaten: pairs(rules.beaten ?? nothing),
  };
  return keysRead.size === 0 ? tables : undefined;
}
