// What each version of the format stored, as the build of that version wrote it. It must open whole
// in every later release. When a test of it fails, change the code: never a file, and never a figure.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { readFixture, ROOT } from './games.js';

/** Each version, with the rows of its library's results: won, won with help, lost, drawn, in play. */
const RESULTS = {
  'version-1': ['Klondike 0 0 0 0 1', 'Blackjack 0 0 0 0 1', 'Golf 0 1 0 0 0', 'Mod10 1 0 1 0 0'],
  'version-2': [
    'Klondike 0 0 0 0 1',
    'FreeCell 0 0 0 0 1',
    'Mod10 1 0 0 0 0',
    'Golf 0 1 0 0 0',
    'Spades 0 0 0 0 1',
    'Hearts 1 0 0 0 0',
  ],
};

/** The replays in a backup, by the id that ends each one's name, without their library entries. */
function replaysIn(backup) {
  return Object.fromEntries(
    Object.entries(unzipSync(backup)).map(([name, bytes]) => {
      const replay = JSON.parse(strFromU8(bytes));
      delete replay.library;
      return [/(\w+)\.tape\.json$/.exec(name)[1], replay];
    }),
  );
}

export const storedVersions = Object.entries(RESULTS).map(([version, results]) => {
  const backup = readFileSync(join(ROOT, 'fixtures', version, 'export-all.zip'));
  return {
    version,
    results,
    /** Everything that the site kept in a browser. */
    library: JSON.parse(readFixture(`${version}/library.json`)),
    /** What Export all wrote of that library. */
    backup,
    replays: replaysIn(backup),
    /** For each file and link in `shared/`: its summary, its place and the checksum at each line's end. */
    shared: JSON.parse(readFixture(`${version}/shared.json`)),
  };
});
