import { fastAccessors } from '../../../../src/core/at.js';
import type { Board } from '../../fast/position/board.js';
import { countOf } from '../../fast/position/move.js';
import { CARD_IDS, FACE_DOWN } from '../../fast/rules/tables.js';
import { drawOf } from '../../plan.js';

const { int32At } = fastAccessors;

const UNSEEN = 0;
const HOME = 1;
/** In the stock, where draws reach it. */
const IN_REACH = 2;
/** In the stock, where playing some card that can be played now would bring it within reach. */
const NEARLY_IN_REACH = 3;
const OUT_OF_REACH = 4;
/** Face up where no move could have put it. The next number is the same, with cards on it. */
const MISFIT = 5;
/** On a base, or properly in a space. The next number is the same, with cards on it. */
const BUILT = 7;
/** How many standings there are. */
export const STANDINGS = 9;

/** Where each card stands in a game like Klondike, as far as a player who has seen the stock knows. */
export class Standings {
  readonly #board: Board;
  readonly #standing = new Int32Array(CARD_IDS);
  /** By id, 1 for a card that some pile's top card takes. */
  readonly #hasBase = new Int32Array(CARD_IDS);
  readonly #takes = new Int32Array(CARD_IDS);
  readonly #draw: number;

  constructor(board: Board) {
    this.#board = board;
    this.#draw = drawOf(board.book.plan).count;
  }

  /** The cards that are face down in the tableau, in the order of their ids. */
  get unseen(): number[] {
    const standing = this.read();
    return this.#board.book.cardIds.filter((card) => standing[card] === UNSEEN);
  }

  /** By id, each card's standing. The array is reused. */
  read(): Int32Array {
    const { home, book } = this.#board;
    for (let card = 0; card < CARD_IDS; card++) {
      this.#standing[card] = home.has(card) ? HOME : UNSEEN;
      this.#hasBase[card] = 0;
    }
    for (let pile = 0; pile < book.firstCell; pile++) this.#readPile(pile);
    this.#readStock();
    return this.#standing;
  }

  #readPile(pile: number): void {
    const { stacks, book } = this.#board;
    let stack = this.#board.stack(pile);
    if (stacks.top(stack) >= FACE_DOWN) return;
    for (const card of book.build.above(stacks.top(stack))) this.#hasBase[card] = 1;
    for (let covered = 0; stacks.top(stack) < FACE_DOWN; covered = 1) {
      const under = stacks.under(stack);
      const isMisfit = stacks.misfits(stack) > stacks.misfits(under);
      this.#standing[stacks.top(stack)] = (isMisfit ? MISFIT : BUILT) + covered;
      stack = under;
    }
  }

  /** Playing a card uncovers the one before it, and moves every later one up a place. */
  #readStock(): void {
    const { stock, home, book, vacancies } = this.#board;
    const standing = this.#standing;
    const reachable = stock.findInReach(this.#takes);
    let [next, previous, canShift] = [0, -1, false];
    for (let index = stock.next(0), place = 1; index >= 0; index = stock.next(index + 1), place++) {
      const card = stock.cardAt(index);
      if (next < reachable && countOf(int32At(this.#takes, next)) === index) {
        next++;
        standing[card] = IN_REACH;
        if (this.#hasBase[card] === 1 || home.isNext(card) || (vacancies > 0 && book.space[card])) {
          canShift = true;
          if (previous >= 0 && standing[previous] === OUT_OF_REACH)
            standing[previous] = NEARLY_IN_REACH;
        }
      } else standing[card] = canShift && place % this.#draw === 1 ? NEARLY_IN_REACH : OUT_OF_REACH;
      previous = card;
    }
  }
}
