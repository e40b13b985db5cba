import { CardtapeError } from '../../core/errors.js';
import type { Line } from '../../game/evaluation.js';
import type { Evaluation } from './evaluation.js';
import type { Field } from './field.js';

/** How much work to do. Work is counted and never timed, so the same effort gives the same answer everywhere. */
export interface Effort {
  /** 1 is what a person will wait for. */
  readonly effort: number;
  /** The effort of a search with nothing hidden, if it differs. */
  readonly searchEffort?: number;
}

/** One decision of one seat, under study. Asking again with more effort goes on from the work so far. */
export interface Inquiry {
  /** Whether the seat knows all that will ever matter, so that a search can prove what a move is worth. */
  readonly isOpen: boolean;
  /** The lines that rules of thumb put in the running. */
  readonly field: Field;
  /** The best way to go on. There is none if every way is hopeless. */
  bestLine(effort: Effort): Line | undefined;
  /** What the best move is worth, which comes first, and then each of these legal moves. In a lost game all are equal. */
  evaluate(moves: readonly string[], effort: Effort): Evaluation[];
}

/** An effort as a program gives it, once it is checked. */
export function checkedEffort(effort = 1): number {
  if (effort > 0 && Number.isFinite(effort)) return effort;
  throw new CardtapeError(
    'analysis/bad-effort',
    `the effort must be a number above 0, not ${effort}`,
  );
}
