import type { Game } from '../game/game.js';
import { readOptions } from '../game/options.js';
import { buildGame } from './build-game.js';

/**
 * The rules of a game as a player reads them, a paragraph each, under these options.
 *
 * @example
 * rulesTextOf(klondike, { build: 'suit', draw: 1 });
 */
export function rulesTextOf(
  game: Game,
  options?: Readonly<Record<string, unknown>>,
): readonly string[] {
  return game.help ?? game.rulesText?.(buildGame(game, readOptions(game, options))) ?? [];
}
