// cardtape.esm.js: the elements for any page. Each game is fetched when an element first shows it.
import { register } from '../catalogue/registry.js';
import '../elements/replay/replay-element.js';
import type { GameElement } from '../elements/base/game-element.js';
import '../elements/table/table-element.js';
import '../panels/inspector/inspector.js';

/**
 * Adds a module's games. The page's elements may have tried to open them already, and found no game
 * or a built-in one with the same id, so those elements open again.
 */
export async function registerGames(url: string | URL): Promise<void> {
  const added = await register(url);
  const isStale = ({ cursor }: GameElement): boolean =>
    !cursor || added.includes(cursor.recording.game.id);
  for (const replay of document.querySelectorAll('cardtape-replay'))
    if (isStale(replay)) replay.requestUpdate('src', undefined);
  for (const table of document.querySelectorAll('cardtape-table'))
    if (isStale(table)) table.requestUpdate('game', undefined);
}

// A second copy of the script leaves the first's elements in place, so it must leave this too.
if (!Object.hasOwn(globalThis, 'cardtape'))
  Object.assign(globalThis, { cardtape: { registerGames } });
