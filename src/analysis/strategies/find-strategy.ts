import { CardtapeError } from '../../core/errors.js';
import { once } from '../../core/once.js';
import { looseName, quote, suggestion } from '../../core/text/suggest.js';
import type { Game } from '../../game/game.js';
import { randomStrategy, type Strategy } from '../../game/strategy.js';
import { plannerOf } from './planner.js';

/** A strategy, with the name that results and errors give it. */
export interface NamedStrategy {
  readonly name: string;
  readonly strategy: Strategy;
}

/** Every way to play a game: `random`, its own strategies, and a `planner` of the rules that it has. */
export const strategiesOf = once((game: Game): Readonly<Record<string, Strategy>> => ({
  random: randomStrategy,
  ...game.strategies,
  planner: game.strategies.planner ?? plannerOf(game),
}));

/** A game's strategy by its name in any case, or one that is given whole. */
export function findStrategy(game: Game, given: string | Strategy): NamedStrategy {
  const strategies = strategiesOf(game);
  const [name, strategy] =
    Object.entries(strategies).find(([key, each]) =>
      typeof given === 'string' ? looseName(key) === looseName(given) : each === given,
    ) ?? [];
  if (name !== undefined && strategy) return { name, strategy };
  if (typeof given !== 'string')
    return { name: given.description || 'of your own', strategy: given };
  throw new CardtapeError(
    'game/unknown-strategy',
    `${game.id} has no strategy ${quote(given)}; ${suggestion(given, Object.keys(strategies))}`,
  );
}
