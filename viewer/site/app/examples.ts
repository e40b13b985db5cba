import firstText from '../../../fixtures/mod10-win.tape.json?raw';
import { parseReplay } from '../../../src/replay/file/replay-text.js';
import type { Replay } from '../../../src/replay/file/schema.js';
import { catalogue, userGameIds } from '../../catalogue/registry.js';

/** A recorded game that ships with the site. */
export interface Example {
  readonly name: string;
  readonly game: string;
  readonly title: string;
  /** Fetches its moves. */
  load(): Promise<Replay>;
}

const games = import.meta.glob<string>('../../../fixtures/*.tape.json', {
  eager: true,
  import: 'game',
});
const titles = import.meta.glob<string>('../../../fixtures/*.tape.json', {
  eager: true,
  import: 'title',
});
// As text, since a file that is imported above as JSON would be bundled whole.
const texts = {
  // The site opens with this one, which should not wait for a second round trip.
  '../../../fixtures/mod10-win.tape.json': () => Promise.resolve(firstText),
  ...import.meta.glob<string>(['../../../fixtures/*.tape.json', '!**/mod10-win.*'], {
    query: '?raw',
    import: 'default',
  }),
};

const gameOrder = ({ game }: Example): number =>
  catalogue.listed.findIndex(({ id }) => id === game);
const winFirst = ({ name }: Example): number => (name.endsWith('-win') ? 0 : 1);

const examples: readonly Example[] = Object.entries(texts)
  .map(([path, loadText]) => ({
    name: path.replace(/.*\/|\.tape\.json$/g, ''),
    game: games[path] ?? '',
    title: titles[path] ?? '',
    load: async () => parseReplay(await loadText()),
  }))
  .sort((a, b) => gameOrder(a) - gameOrder(b) || winFirst(a) - winFirst(b));

/**
 * The examples in the catalogue's order, so the first is Mod10's win. Those of a built-in game that
 * a user's game has replaced are left out, since they follow other rules.
 */
export const listExamples = (): Example[] => examples.filter(({ game }) => !userGameIds.has(game));
