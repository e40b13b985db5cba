import { CardtapeError } from '../../../../src/core/errors.js';
import { quote } from '../../../../src/core/text/suggest.js';

/** A move as another program or a person wrote it, which may leave things unsaid. */
export interface WrittenMove {
  readonly text: string;
  readonly line: number;
  /** The piles that it may be between, with `f` for a foundation. `111` is 1 to 11, or 11 to 1. */
  readonly routes: readonly Route[];
  readonly count?: number | undefined;
  /** A move of the stock, which has no routes. */
  readonly verb?: 'draw' | 'redeal';
}

export interface Route {
  readonly from: string;
  readonly to: string;
}

export const HOME = 'f';

/** A line of a solution, in lower case. */
export interface Row {
  readonly line: number;
  readonly text: string;
}

export const isDivider = ({ text }: Row): boolean => /^={4,}$/.test(text.trim());

export const notAMove = ({ line, text }: Row, advice: string): CardtapeError =>
  new CardtapeError('import/not-a-move', `line ${line}: ${quote(text)} is not a move; ${advice}`);
