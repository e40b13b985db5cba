import { CardtapeError } from '../core/errors.js';
import { isRecord } from '../core/records.js';
import type { Context, RuleSet } from '../game/context.js';
import type { Game } from '../game/game.js';
import type { Move } from '../game/notation.js';
import type { Options } from '../game/options.js';
import type { Strategy } from '../game/strategy.js';

/** A strategy for a game that was defined elsewhere, as a module exports it. */
export interface StrategyExport {
  readonly kind: 'cardtape-strategy';
  readonly game: string;
  readonly name: string;
  readonly strategy: Strategy;
}

/** Names a strategy for an existing game, so that a module can export it. */
export function defineStrategy<
  C extends Context,
  M extends Move,
  O extends Options,
  R extends RuleSet,
>(game: Game<C, M, O, R>, name: string, strategy: Strategy<C, M, O, R>): StrategyExport {
  if (!isRecord(game)) {
    const problem = `strategy "${name}" needs the game itself, not its id; import it from "cardtape/games"`;
    throw new CardtapeError('game/bad-strategy', problem);
  }
  if (typeof strategy.start !== 'function') {
    const shape = '{ description, start: () => ({ choose: (observer) => move }) }';
    throw new CardtapeError('game/bad-strategy', `strategy "${name}" must be ${shape}`);
  }
  return Object.freeze({ kind: 'cardtape-strategy', game: game.id, name, strategy });
}

/** The strategy that plays where none is chosen: in the other seats, and in guesses. */
export const usualStrategy = ({ strategies, standard }: Game): string =>
  'simple' in strategies ? 'simple' : (standard?.strategy ?? 'random');
