import type { Outcome } from './context.js';
import type { Standing } from './seats/seats.js';

/** How a recording's main line ends. */
export interface Summary extends Standing {
  readonly game: string;
  /** Seat 1's. */
  readonly outcome: Outcome;
  readonly events: number;
  readonly stats: Readonly<Record<string, number>>;
}
