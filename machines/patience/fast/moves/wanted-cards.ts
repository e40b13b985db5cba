import { fastAccessors } from '../../../../src/core/at.js';
import type { Board } from '../position/board.js';
import { has, overlap, setForEachCard, toggle } from '../rules/bit-sets.js';

const { numberAt } = fastAccessors;

// Where each of four sets of card ids starts.
/** Cards that would move if they had a card to go on. */
const STRANDED = 0;
/** The cards of an open stock or reserve. */
const WAITING = 2;
/** Cards on a foundation or in an open stock that are worth bringing to the tableau. */
const WANTED = 4;
/** Cards that can be picked up or drawn, other than those that are waiting. */
const LIFTABLE = 6;

/**
 * A card on a foundation or in an open stock or reserve can come to the tableau at any time, so
 * that move can be put off until the card is wanted. It is wanted when a stranded card could be built on it, or
 * when it covers a wanted card on its foundation. A wanted card with nowhere to go is stranded in
 * its turn. This is sound only where runs swap.
 *
 * For each position: call `clear`, add the cards, and then ask.
 */
export class WantedCards {
  readonly #board: Board;
  /** The cards, in the order of going home. */
  readonly #order: readonly number[];
  /** For each card, the set of those that can be built on it. */
  readonly #children: Int32Array;
  /** For each card, the one under it on its foundation, as a set. */
  readonly #previous: Int32Array;
  readonly #sets = new Int32Array(8);
  #waitingCount = 0;
  #isFound = false;

  constructor(board: Board) {
    const { cardIds, homeRank, build, homeOrder } = board.book;
    this.#board = board;
    this.#order = cardIds.toSorted((a, b) => numberAt(homeRank, a) - numberAt(homeRank, b));
    this.#children = setForEachCard((card) => build.above(card));
    this.#previous = setForEachCard((card) => homeOrder?.get(card)?.slice(-1) ?? []);
  }

  clear(): void {
    for (let index = 0; index < this.#sets.length; index++) this.#sets[index] = 0;
    this.#waitingCount = 0;
    this.#isFound = false;
  }

  /** Notes a card that has no card to go on, and whose move could not be put off. */
  addStranded(card: number): void {
    toggle(this.#sets, STRANDED, card);
  }

  addLiftable(card: number): void {
    toggle(this.#sets, LIFTABLE, card);
  }

  /** Notes a card of an open stock or reserve. */
  addWaiting(card: number): void {
    toggle(this.#sets, WAITING, card);
    this.#waitingCount++;
  }

  /** Whether a card is wanted in the tableau. `builders` is that of `Targets`. */
  has(card: number, builders: Int32Array): boolean {
    if (!this.#isFound) this.#find(builders);
    return has(this.#sets, WANTED, card);
  }

  /**
   * Whether it is worth sending a card home from an open stock: going up its suit, the first card
   * that is not waiting is a liftable one, which could then follow.
   */
  isWantedHome(card: number): boolean {
    const { foundation } = this.#board.book;
    let later: number | undefined = card;
    while (later !== undefined && has(this.#sets, WAITING, later))
      later = foundation.above(later)[0];
    return later !== undefined && has(this.#sets, LIFTABLE, later);
  }

  /** One pass from low ranks to high is enough, since a card is wanted only for a lower one. */
  #find(builders: Int32Array): void {
    this.#isFound = true;
    const { home, book } = this.#board;
    const sets = this.#sets;
    // Most positions have few cards home, so the pass ends when all that could be wanted are seen.
    let unseen = (book.cardsComeBack ? home.count : 0) + this.#waitingCount;
    for (const card of this.#order) {
      if (unseen === 0) return;
      const isHome = book.cardsComeBack && home.has(card);
      if (!isHome && !has(sets, WAITING, card)) continue;
      unseen--;
      const isInTheWay = isHome && overlap(this.#previous, 2 * card, sets, WANTED);
      if (!isInTheWay && !overlap(this.#children, 2 * card, sets, STRANDED)) continue;
      toggle(sets, WANTED, card);
      if (builders[card] === 0) toggle(sets, STRANDED, card);
    }
  }
}
