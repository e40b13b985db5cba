import type { Arrangement } from '../game/dealing/arrangement.js';
import type { Move } from '../game/notation.js';
import type { Offer } from '../game/strategy.js';
import type { View } from '../game/view.js';
import type { Answer } from '../replay/cursor.js';

/** A move as a seat was told it, with `??` for each card that the seat did not see. */
export interface Told {
  /** The seat that made it. */
  readonly seat: number;
  readonly text: string;
  readonly move: Move;
  /** What the seat saw on the way, such as a whole trick before it was taken. */
  readonly stages: readonly View[];
  /** What it saw as a hand was settled, if the move ended one and another was then dealt. */
  readonly settled?: View | undefined;
  /** What it saw afterwards. */
  readonly view: View;
}

/** How a game stands for a seat, and how it came to. */
export interface News {
  /** The game's id. */
  readonly game: string;
  /** Give this to the next `look`, to be told only what has changed. */
  readonly mark: number;
  /** What the seat saw at the deal, and the position that it set up, if any. Only the first news has it. */
  readonly opening?: { readonly view: View; readonly position?: Arrangement | undefined };
  /** How many of the moves that were told before still stand. It is fewer than all after an undo. */
  readonly kept: number;
  /** The moves after those. */
  readonly moves: readonly Told[];
  readonly view: View;
  /** None, out of turn. */
  readonly legal: readonly Offer[];
}

/**
 * All that a player may have of a game: it can look, ask and listen. Every argument and result
 * survives JSON, so a seat can be passed on to a worker, another program or another computer.
 */
export interface Seat {
  /** The news since an earlier look's `mark`, or else since the deal. */
  look(since?: number): Promise<News>;
  /** Asks for a move in the game's notation. A refused one changes nothing. */
  request(move: string): Promise<Answer>;
  /** Calls a listener whenever there may be news, until the result is called. */
  subscribe(listener: () => void): () => void;
}
