import { CardtapeError } from '../core/errors.js';
import { isRecord } from '../core/records.js';
import { looseName, quote, suggestion } from '../core/text/suggest.js';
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

/** A game's strategy, by its name in any case. */
export function findStrategy(game: Game, name: string): Strategy {
  const found = Object.entries(game.strategies).find(([key]) => looseName(key) === looseName(name));
  if (found) return found[1];
  const hint = suggestion(name, Object.keys(game.strategies));
  throw new CardtapeError(
    'game/unknown-strategy',
    `${game.id} has no strategy ${quote(name)}; ${hint}`,
  );
}
