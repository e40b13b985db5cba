import type { PatienceContext } from '../../../model.js';
import type { MoveList } from '../../moves/move-list.js';

/** What a best-first search needs of a game: one position to play on, its moves and its cost. */
export interface SearchSpace {
  readonly position: {
    /** The whole position, for the search to store and restore. */
    readonly state: Int32Array;
    readonly keyLow: number;
    readonly keyHigh: number;
    /** Of two positions with one key, that with less of this is never worse. */
    readonly lateness: number;
    readonly isWon: boolean;
    play(move: number): void;
  };
  readonly moves: MoveList;
  /** Loads the position that a search starts from. */
  start(context: PatienceContext): void;
  /** Fills `moves` with those worth trying from the position, and returns their number. */
  expand(): number;
  /** Goes back to the position that was last expanded. */
  undo(): void;
  /** An estimate of how far the position is from a win. */
  cost(): number;
  /**
   * How far the position has come through the deals, reshuffles or draws that cannot be taken back.
   * No move lowers it. It is always 0 in a game that is not searched round by round.
   */
  round(): number;
}
