import type { Game } from '../../../src/game/game.js';
import { readOptions } from '../../../src/game/options.js';
import { runAlone, SEARCH_BYTES } from './workers.js';

/**
 * Finds a random seed that is proved winnable, on a Web Worker. It searches until it has one, or
 * until the signal aborts, when it rejects with the signal's reason.
 */
export async function findWinnableSeed(
  game: Game,
  options: Readonly<Record<string, unknown>> = {},
  signal: AbortSignal = new AbortController().signal,
): Promise<string> {
  const input = { game: game.id, options: readOptions(game, options), maxBytes: SEARCH_BYTES };
  return runAlone('winnableSeed', input, signal);
}
