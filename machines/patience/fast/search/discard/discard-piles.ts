import { fastAccessors } from '../../../../../src/core/at.js';
import { mixHigh, mixLow } from '../../position/hash.js';
import { lowestBit } from '../../rules/bit-sets.js';
import { type Groups, MOST_GROUPS } from './groups.js';

const { int32At } = fastAccessors;

/**
 * The tableau and cells of a game that only discards. Cards are given as the numbers of their
 * groups, and a set of piles or of groups as the bits of one integer.
 */
export class DiscardPiles {
  keyLow = 0;
  keyHigh = 0;
  /** The groups that are left. */
  present = 0;
  readonly #groups: Groups;
  readonly #firstCell: number;
  readonly #heights: Int32Array;
  /** The cards, a layer at a time: the bottom card of each pile, then each second card, and so on. */
  readonly #cards: Int32Array;
  /** For each group, the piles that it is on top of. */
  readonly #showing = new Int32Array(MOST_GROUPS);
  /** How many cards of each group are left. */
  readonly #counts = new Int32Array(MOST_GROUPS);

  constructor(groups: Groups, firstCell: number, piles: readonly (readonly number[])[]) {
    this.#groups = groups;
    this.#firstCell = firstCell;
    this.#heights = new Int32Array(piles.length);
    this.#cards = new Int32Array(piles.length * piles.flat().length);
    for (const [pile, cards] of piles.entries()) for (const card of cards) this.push(pile, card);
  }

  height(pile: number): number {
    return int32At(this.#heights, pile);
  }

  /** How many cards of a group are left. */
  countOf(group: number): number {
    return int32At(this.#counts, group);
  }

  /** The card of a pile that has this many above it. */
  cardAt(pile: number, depth: number): number {
    return int32At(this.#cards, this.#placeOf(pile, this.height(pile) - 1 - depth));
  }

  /** The piles whose top card may be played on this one. */
  playableOn(top: number): number {
    let piles = 0;
    for (let rest = int32At(this.#groups.after, top); rest !== 0; rest &= rest - 1) {
      piles |= int32At(this.#showing, lowestBit(rest));
    }
    return piles;
  }

  /** Whether every group that is left can be reached from `top`, by way of others that are left. */
  reachesAll(top: number): boolean {
    let unreached = this.present;
    for (let open = 1 << top; open !== 0 && unreached !== 0;) {
      const found = int32At(this.#groups.after, lowestBit(open)) & unreached;
      unreached ^= found;
      open = (open & (open - 1)) | found;
    }
    return unreached === 0;
  }

  push(pile: number, card: number): void {
    const height = this.height(pile);
    if (height > 0) this.#toggleShowing(pile);
    this.#cards[this.#placeOf(pile, height)] = card;
    this.#heights[pile] = height + 1;
    this.#toggleShowing(pile);
    this.#count(pile, card, 1);
  }

  pop(pile: number): number {
    const height = this.height(pile);
    const card = this.cardAt(pile, 0);
    this.#count(pile, card, -1);
    this.#toggleShowing(pile);
    this.#heights[pile] = height - 1;
    if (height > 1) this.#toggleShowing(pile);
    return card;
  }

  #placeOf(pile: number, below: number): number {
    return below * this.#heights.length + pile;
  }

  #toggleShowing(pile: number): void {
    const card = this.cardAt(pile, 0);
    this.#showing[card] = int32At(this.#showing, card) ^ (1 << pile);
  }

  /** Counts a pile's top card in or out. A tableau card is known by its place, a cell's by its group. */
  #count(pile: number, card: number, change: number): void {
    const name = pile < this.#firstCell ? this.height(pile) * 32 + pile : card;
    this.keyLow = (this.keyLow + change * mixLow(name)) | 0;
    this.keyHigh = (this.keyHigh + change * mixHigh(name)) | 0;
    this.#counts[card] = int32At(this.#counts, card) + change;
    this.present =
      this.#counts[card] === 0 ? this.present & ~(1 << card) : this.present | (1 << card);
  }
}
