// These files were stored by earlier versions, and must open whole in every later release. When one of
// these tests fails, change the code: never the file, and never the figures here.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { games } from '../../machines/index.js';
import { loadRecording, parseLink, toReplay } from '../../src/index.js';
import { checksumOf } from '../../src/replay/file/checksum.js';
import { readShared } from '../../src/replay/share/shared-replay.js';
import { catalogue, readFixture, ROOT } from '../support/games.js';
import { storedVersions } from '../support/stored-versions.js';

const replays = readdirSync(join(ROOT, 'fixtures'))
  .filter((name) => name.endsWith('.tape.json'))
  .map((name) => [name, JSON.parse(readFixture(name))]);

test('every game has a fixture', () => {
  expect(new Set(replays.map(([, { game }]) => game))).toEqual(new Set(games.map(({ id }) => id)));
});

test.each(replays)('%s reaches its recorded result, and saves with nothing lost', (_, replay) => {
  const { options, ...withoutOptions } = replay;
  expect(replay.result.checksum).toMatch(/^[\da-f]{8}$/);
  expect(toReplay(loadRecording(replay, catalogue))).toMatchObject(replay);
  // Each was played under its game's defaults, which a file may leave out. A match was kept short.
  const hands = options.hands && { options: { hands: options.hands } };
  expect(loadRecording({ ...withoutOptions, ...hands }, catalogue).options).toMatchObject(options);
});

test('a link opens with its typed deck, later shoes, note and side line', () => {
  const { replay, bookmark } = parseLink(readFixture('blackjack-three-shoes.link'));
  const recording = loadRecording(replay, catalogue);
  expect(bookmark).toEqual({ line: 0, at: 2 });
  expect(recording.summary()).toMatchObject({ events: 47, stats: { net: 6.4, rounds: 23 } });
  expect(toReplay(recording)).toMatchObject({
    deck: '8S TH 8D 7C',
    notes: { 2: 'Always split eights.' },
    lines: [{ from: 1, events: ['hit'] }],
  });
});

/** The last move of each line that goes through a move, the main line first. */
const endsOf = (node) => (node.children.length > 0 ? node.children.flatMap(endsOf) : [node]);

describe.each(storedVersions)('$version', ({ version, shared, library, replays: backedUp }) => {
  test.each(Object.keys(shared))('%s keeps its result, its place and every line', (name) => {
    const { replay, bookmark } = readShared(readFixture(`${version}/shared/${name}`));
    const recording = loadRecording(replay, catalogue);
    const ends = endsOf(recording.root).map((end) => recording.positionAt(end).context.piles);
    expect(recording.summary()).toMatchObject(shared[name].summary);
    expect(ends.map(checksumOf)).toEqual(shared[name].ends);
    expect(bookmark).toEqual(shared[name].bookmark);
    expect(toReplay(recording)).toMatchObject(replay);
  });

  test.each(library.entries)('the backup has $game $id, whole', ({ id }) => {
    expect(toReplay(loadRecording(backedUp[id], catalogue))).toEqual(backedUp[id]);
    // A long game's last moves are in its journal, and not in its text.
    if (library.journals?.some(([[game]]) => game === id)) return;
    expect(backedUp[id]).toEqual(JSON.parse(library.replays[id]));
  });
});
