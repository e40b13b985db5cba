import { at, fastAccessors } from '../../../../../src/core/at.js';
import type { Board } from '../../position/board.js';
import { FACE_DOWN } from '../../rules/tables.js';
import type { WorkMeter } from '../../work-meter.js';
import { Placement, COVERED, FIXED, LOOSE, WAITING } from './placement.js';
import type { Twins } from './twins.js';

const { int32At, numberAt } = fastAccessors;

/** A deal with more states than this is searched without this pruning. Klondike has 8! = 40,320. */
const MOST_STATES = 1 << 20;

// A state's verdict takes two bits, so sixteen fit in a word. Zero means not yet decided.
const WINNABLE = 1;
const LOST = 2;

/** The verdict of each state, in the relaxed game where these cards have come out of the stock. */
export interface Verdicts {
  readonly played: readonly number[];
  readonly table: Int32Array;
}

/**
 * Proves positions lost by solving a relaxed game: an easier one that allows every real move, so
 * that a loss there is a loss in the real game.
 *
 * A misfit is a card that lies where no move could have put it. No move makes a new one, and a win
 * must move them all, each pile's from the top down. The relaxed game's state is only how many
 * misfits each pile has left. A move lifts one pile's top misfit, and is allowed if all the cards
 * freed so far could have a place at once (see {@link Placement}), with the stock and reserve to hand.
 * There are few states, so their verdicts are memoised.
 */
export class RelaxedGame {
  readonly #board: Board;
  readonly #meter: WorkMeter;
  readonly #placement: Placement;
  /** The table that is being filled. */
  #verdicts: Int32Array = new Int32Array();
  /**
   * Each pile's cards when the search began, bottom first, split into a new run at every misfit.
   */
  #runs: number[][][] = [];
  /** The state being decided: how many misfits each pile has left. */
  #misfitsLeft: number[] = [];
  /** A state's number is the sum, over the piles, of misfits left × stride. */
  #strides: number[] = [];
  #stateCount = 0;
  #state = 0;

  constructor(board: Board, twins: readonly Twins[], meter: WorkMeter) {
    this.#board = board;
    this.#meter = meter;
    this.#placement = new Placement(board.book, twins);
  }

  /** How many integers a table of verdicts needs, or 0 if the deal has too many states. */
  get tableLength(): number {
    return this.#stateCount > MOST_STATES ? 0 : Math.ceil(this.#stateCount / 16);
  }

  /** Takes the board as the start of a search, at which these cards are in the stock or reserve. */
  start(waiting: readonly number[]): void {
    const { book } = this.#board;
    const { roles } = this.#placement;
    roles.fill(LOOSE);
    for (const card of waiting) roles[card] = WAITING;
    this.#runs = book.plan.tableau.map((_, pile) => this.#runsOf(pile));
    this.#misfitsLeft = this.#runs.map(() => 0);
    this.#stateCount = 1;
    this.#strides = this.#runs.map(({ length }) => (this.#stateCount *= length) / length);
  }

  /** Takes the board's state as the one that {@link RelaxedGame.isLost} decides. */
  readBoard(): void {
    const board = this.#board;
    const misfitsLeft = this.#misfitsLeft;
    this.#state = 0;
    for (let pile = 0; pile < misfitsLeft.length; pile++) {
      misfitsLeft[pile] = board.stacks.misfits(board.stack(pile));
      this.#state += numberAt(misfitsLeft, pile) * numberAt(this.#strides, pile);
    }
  }

  /** Whether the relaxed game is lost from that state. False proves nothing. */
  isLost({ played, table }: Verdicts): boolean {
    this.#verdicts = table;
    const known = this.#verdictOf(this.#state);
    if (known !== 0) return known === LOST;
    const { roles } = this.#placement;
    for (const pile of this.#misfitsLeft.keys()) this.#assignRoles(pile, FIXED);
    for (const card of played) roles[card] = LOOSE;
    const isWinnable = this.#isWinnable(this.#state);
    for (const card of played) roles[card] = WAITING;
    return !isWinnable;
  }

  /**
   * Run n starts at the nth misfit. Run 0 is whatever properly fills the space, and may be empty.
   */
  #runsOf(pile: number): number[][] {
    const { stacks } = this.#board;
    let stack = this.#board.stack(pile);
    const runs = Array.from({ length: stacks.misfits(stack) + 1 }, (): number[] => []);
    for (; !stacks.isEmpty(stack); stack = stacks.under(stack)) {
      runs[stacks.misfits(stack)]?.unshift(stacks.top(stack) & ~FACE_DOWN);
    }
    return runs;
  }

  /** Tells the placement which of a pile's cards are free. Its top misfit gets `leadRole`. */
  #assignRoles(pile: number, leadRole: number): void {
    const { roles } = this.#placement;
    const runs = at(this.#runs, pile);
    const misfits = numberAt(this.#misfitsLeft, pile);
    for (let index = 0; index < runs.length; index++) {
      for (const card of at(runs, index)) roles[card] = index < misfits ? COVERED : LOOSE;
    }
    if (misfits > 0) roles[numberAt(at(runs, misfits), 0)] = leadRole;
  }

  #verdictOf(state: number): number {
    return (int32At(this.#verdicts, state >> 4) >> (2 * state)) & 3;
  }

  #isWinnable(state: number): boolean {
    const verdict = this.#verdictOf(state);
    if (verdict !== 0) return verdict === WINNABLE;
    let isWinnable = state === 0;
    for (let pile = this.#misfitsLeft.length - 1; pile >= 0 && !isWinnable; pile--) {
      isWinnable = this.#misfitsLeft[pile] !== 0 && this.#isWinnableAfterMove(state, pile);
    }
    this.#verdicts[state >> 4] =
      int32At(this.#verdicts, state >> 4) | ((isWinnable ? WINNABLE : LOST) << (2 * state));
    return isWinnable;
  }

  /** Whether a pile's top misfit can move, and leave a state that can be won. */
  #isWinnableAfterMove(state: number, pile: number): boolean {
    const next = state - numberAt(this.#strides, pile);
    if (this.#verdictOf(next) === LOST) return false;
    const misfitsLeft = this.#misfitsLeft;
    this.#meter.spend(1);
    let spaces = 0;
    for (const misfits of misfitsLeft) if (misfits === 0) spaces++;
    this.#assignRoles(pile, LOOSE);
    const canMove = this.#placement.exists(spaces);
    misfitsLeft[pile] = numberAt(misfitsLeft, pile) - 1;
    this.#assignRoles(pile, FIXED);
    const isWinnable = canMove && this.#isWinnable(next);
    misfitsLeft[pile] = numberAt(misfitsLeft, pile) + 1;
    this.#assignRoles(pile, FIXED);
    return isWinnable;
  }
}
