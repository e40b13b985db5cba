import { fastAccessors } from '../../../../src/core/at.js';
import type { Board } from '../position/board.js';
import { has, overlap, setForEachCard, toggle } from '../rules/bit-sets.js';
import { NO_CARD } from '../rules/tables.js';
import type { LegalMoves } from './legal-moves.js';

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
 */
export class WantedCards {
  readonly #board: Board;
  readonly #legal: LegalMoves;
  /** The cards, in the order of going home. */
  readonly #order: readonly number[];
  /** For each card, the set of those that can be built on it. */
  readonly #children: Int32Array;
  /** For each card, the one under it on its foundation, as a set. */
  readonly #previous: Int32Array;
  readonly #sets = new Int32Array(8);
  #isFound = false;

  constructor(board: Board, legal: LegalMoves) {
    const { cardIds, homeRank, build, homeOrder } = board.book;
    this.#board = board;
    this.#legal = legal;
    this.#order = cardIds.toSorted((a, b) => numberAt(homeRank, a) - numberAt(homeRank, b));
    this.#children = setForEachCard((card) => build.above(card));
    this.#previous = setForEachCard((card) => homeOrder?.get(card)?.slice(-1) ?? []);
  }

  /** Forgets the last position. */
  clear(): void {
    this.#isFound = false;
  }

  /** Whether a card is wanted in the tableau. */
  has(card: number): boolean {
    if (!this.#isFound) this.#find();
    return has(this.#sets, WANTED, card);
  }

  /**
   * Whether it is worth sending a card home from an open stock: going up its suit, the first card
   * that is not waiting is a liftable one, which could then follow.
   */
  isWantedHome(card: number): boolean {
    if (!this.#isFound) this.#find();
    const { foundation } = this.#board.book;
    let later: number | undefined = card;
    while (later !== undefined && has(this.#sets, WAITING, later))
      later = foundation.above(later)[0];
    return later !== undefined && has(this.#sets, LIFTABLE, later);
  }

  /** Sorts the cards that can be picked up into their sets, and returns how many are waiting. */
  #readLifts(): number {
    const legal = this.#legal;
    const sets = this.#sets;
    const { home, book } = this.#board;
    const homes = legal.startOf(book.firstFoundation);
    const waiting = book.reserveIsOpen
      ? legal.startOf(book.firstReserve)
      : legal.startOf(book.piles);
    const waitingEnd = book.reserveIsOpen ? homes : legal.count;
    for (let index = 0; index < sets.length; index++) sets[index] = 0;
    for (let index = Math.min(homes, waiting) - 1; index >= 0; index--) {
      const { card, runsOn, builds } = legal.lift(index);
      toggle(sets, LIFTABLE, card);
      // Part of a run needs a base only to let the card under it go home.
      if (builds === 0 && (runsOn === NO_CARD || home.isNext(runsOn))) toggle(sets, STRANDED, card);
    }
    for (let index = waiting; index < waitingEnd; index++)
      toggle(sets, WAITING, legal.lift(index).card);
    return waitingEnd - waiting;
  }

  /** One pass from low ranks to high is enough, since a card is wanted only for a lower one. */
  #find(): void {
    this.#isFound = true;
    const { home, book } = this.#board;
    const { builders } = this.#legal.targets;
    const sets = this.#sets;
    // Most positions have few cards home, so the pass ends when all that could be wanted are seen.
    let unseen = (book.cardsComeBack ? home.count : 0) + this.#readLifts();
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
