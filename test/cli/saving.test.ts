import {
  mkdirSync,
  readdirSync,
  readlinkSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { describe, expect, it } from 'vitest';
import { limits } from '../../src/index.js';
import { jsonLines, scratch, startCardtape } from '../support/cli.js';

const replay = (more = {}) =>
  JSON.stringify({
    format: 'cardtape',
    version: 1,
    game: 'mod10',
    seed: '42',
    events: ['deal'],
    ...more,
  });
const words = (text) => text.split(' ');
const eventsIn = (folder, name) => JSON.parse(folder.read(name)).events.length;

describe('a file that another program writes meanwhile', () => {
  it('keeps the moves of both of two games that end together', async () => {
    const folder = scratch({ 'g.json': replay(), 'g-2.json': 'precious' });
    const games = [1, 2].map((deals) => {
      const game = startCardtape(['play', 'g.json'], { cwd: folder.dir });
      // The remark on the title shows that the file has been read.
      game.child.stdin.write(`Mod10\n${'deal\n'.repeat(deals)}`);
      return game;
    });
    for (const { output } of games) await expect.poll(() => output.stderr).toContain('as a title');
    for (const { child } of games) child.stdin.end();
    const remarks = (await Promise.all(games.map(({ finished }) => finished))).map(
      ({ stderr }) => stderr,
    );
    expect(remarks.join()).toContain('has changed g.json, so this game is saved in g-3.json.');
    expect([eventsIn(folder, 'g.json'), eventsIn(folder, 'g-3.json')].sort()).toEqual([2, 3]);
    expect(folder.read('g-2.json')).toBe('precious');
    expect(readdirSync(folder.dir)).toHaveLength(3);
  });

  /** FreeCell, but each time that it checks its options it writes to the command's `--out`. */
  const MEDDLER = `import { appendFileSync } from 'node:fs';
    import { defineGame } from 'cardtape';
    import { freecell } from 'cardtape/games';
    const checkOptions = () => void appendFileSync('out.json', ' ');
    export default defineGame({ ...freecell, checkOptions });`;

  it.each([
    'solve freecell --seed ms:1',
    'review in.json --time-limit 0',
    'import moves.txt --game freecell --seed ms:1',
  ])('is left alone by %s', async (command) => {
    const folder = scratch({
      'm.mjs': MEDDLER,
      'in.json': replay({ game: 'freecell', events: [] }),
      'moves.txt': '5a',
      'out.json': 'theirs',
    });
    const { status } = await folder.call(words(`${command} --module m.mjs --out out.json`));
    expect([status, folder.read('out.json').trim()]).toEqual([0, 'theirs']);
    expect(JSON.parse(folder.read('out-2.json')).game).toBe('freecell');
  });

  it('is left alone while it is locked, but not for a lock that was abandoned', async () => {
    const folder = scratch({ 'g.json': replay() });
    const lock = folder.path('g.json.cardtape-lock');
    const dealWithLockFrom = async (time) => {
      mkdirSync(lock, { recursive: true });
      utimesSync(lock, time, time);
      await folder.call(['play', 'g.json'], { input: 'deal' });
      return eventsIn(folder, 'g.json');
    };
    expect(await dealWithLockFrom(new Date('2100'))).toBe(1);
    expect(await dealWithLockFrom(new Date('2000'))).toBe(2);
    expect(readdirSync(folder.dir).sort()).toEqual(['g-2.json', 'g.json']);
  });
});

describe('a symbolic link to a file that is not yet made', () => {
  it.each([
    ['play mod10 --seed 42 --auto greedy --out', '"seed": "42"'],
    ['export in.json --out', '<!doctype html>'],
    ['simulate mod10 --seeds 42..42 --strategy greedy --jobs 1 --rows', '\n42,lost,98,'],
  ])('is written through by %s', async (command, text) => {
    const folder = scratch({ 'in.json': replay(), 'deep/inner/kept': '' });
    symlinkSync('deep/inner', folder.path('short'));
    symlinkSync('../made', folder.path('deep/inner/second'));
    symlinkSync('short/second', folder.path('first.csv'));
    expect((await folder.call(words(`${command} first.csv`))).status).toBe(0);
    expect(readlinkSync(folder.path('first.csv'))).toBe('short/second');
    expect(folder.read('deep/made')).toContain(text);
    expect(readdirSync(folder.path('deep')).sort()).toEqual(['inner', 'made']);
  });

  it.each([
    ['gone/g.json', 'no such file or folder'],
    ['link', 'too many symbolic links encountered'],
  ])('is refused if it leads to %s', async (target, problem) => {
    const folder = scratch();
    symlinkSync(target, folder.path('link'));
    expect(await folder.call(words('play mod10 --seed 1 --out link'))).toMatchObject({
      status: 1,
      stderr: `link: cannot write: ${problem}\n`,
    });
  });
});

it('opens a replay in Markdown, and never saves over the Markdown', async () => {
  const message = `My game:\n~~~json\n${replay()}\n~~~\n`;
  const folder = scratch({ 'm.md': message });
  const { stdout } = await folder.call(words('play m.md --json'), { input: 'deal' });
  expect(jsonLines(stdout)).toMatchObject([{ game: 'mod10', events: 2 }]);
  expect(folder.read('m.md')).toBe(message);
});

it('never saves a replay that is too large to open', async () => {
  const folder = scratch();
  const withRoomFor = (bytes) => {
    const notes = {
      0: 'x'.repeat(limits.replayBytes - bytes - replay({ notes: { 0: '' } }).length),
    };
    writeFileSync(folder.path('g.json'), replay({ notes }));
    return folder.call(['play', 'g.json'], { input: 'deal' });
  };
  // A save spells out the options. This leaves room for those, but not for indentation.
  expect((await withRoomFor(130)).status).toBe(0);
  expect(jsonLines((await folder.call(words('verify g.json --json'))).stdout)).toMatchObject([
    { events: 2 },
  ]);

  expect(await withRoomFor(0)).toMatchObject({
    status: 1,
    stderr: 'g.json: cannot write: the replay would be over 32 MB, too large to open again\n',
  });
  expect(eventsIn(folder, 'g.json')).toBe(1);
  expect(await folder.call(['link', 'g.json'])).toMatchObject({ status: 1, stdout: '' });
});

describe('when the reader of the output has gone', () => {
  function unread(folder, command, streams) {
    const { child, finished } = startCardtape(words(command), { cwd: folder.dir });
    for (const name of streams) child[name].destroy();
    return finished;
  }

  it('verify still checks every file', async () => {
    const folder = scratch({ 'good.json': replay(), 'bad.json': replay({ events: ['fly'] }) });
    expect(await unread(folder, 'verify good.json good.json bad.json', ['stdout'])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^bad\.json: [^\n]*\n$/),
    });
  });

  // The first prints its random seed, and the second its result, before they save.
  it.each(['play mod10 --auto greedy', 'review in.json --time-limit 0'])(
    '%s still saves',
    async (command) => {
      const folder = scratch({ 'in.json': replay() });
      const { status } = await unread(folder, `${command} --out out.json`, ['stdout', 'stderr']);
      expect([status, JSON.parse(folder.read('out.json')).game]).toEqual([0, 'mod10']);
    },
  );

  it('solve gives up a range, with the status of SIGPIPE', async () => {
    const command = 'solve golf --seeds 1..999999999 --time-limit 0 --jobs 1 --quiet';
    expect(await unread(scratch(), command, ['stdout'])).toMatchObject({
      status: 141,
      stderr: expect.stringContaining('Stopped after'),
    });
  });
});
