import type { Budget } from '../../../src/game/fast-path.js';

/** Thrown when a search runs out of time or memory. */
export class GaveUp extends Error {}

export const NO_LIMIT: Budget = { maxBytes: Infinity, shouldStop: () => false };

/** How often the budget is asked whether to stop. This is about a millisecond's work. */
const MOVES_PER_CHECK = 1024;

/**
 * Enforces a search's budget. The search reports its work to `spend` and gets its large arrays from
 * `allocate`. Either throws {@link GaveUp} once the budget is used up.
 */
export class WorkMeter {
  /** How many moves have been tried since the start. */
  tried = 0;
  /** The size of the arrays in use. */
  bytes = 0;
  #budget: Budget;
  #nextCheck = 0;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  /** Starts another search, which reuses the arrays. */
  restart(budget: Budget): void {
    this.#budget = budget;
    this.tried = this.#nextCheck = 0;
  }

  spend(moves: number): void {
    this.tried += moves;
    if (this.tried < this.#nextCheck) return;
    this.#nextCheck = this.tried + MOVES_PER_CHECK;
    if (this.#budget.shouldStop()) throw new GaveUp('out of time');
  }

  allocate(length: number): Int32Array {
    const bytes = length * Int32Array.BYTES_PER_ELEMENT;
    if (this.bytes + bytes > this.#budget.maxBytes) throw new GaveUp('out of memory');
    try {
      const array = new Int32Array(length);
      this.bytes += bytes;
      return array;
    } catch (cause) {
      throw new GaveUp('the system has less memory than the budget', { cause });
    }
  }

  /** Stops counting an array that the caller has dropped. */
  release(array: Int32Array): void {
    this.bytes -= array.byteLength;
  }

  /** A longer array with the same contents, in place of this one. */
  grow(array: Int32Array): Int32Array {
    const longer = this.allocate(2 * array.length);
    longer.set(array);
    this.release(array);
    return longer;
  }
}
