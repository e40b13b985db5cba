import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parseLink } from '../../src/index.js';
import { scratch } from '../support/cli.js';
import { readFixture } from '../support/games.js';
import { USER_MODULE, USER_MODULE_PATH, USER_REPLAY } from '../support/user-module.js';

const WIN = readFixture('mod10-win.tape.json');
const BROKEN = JSON.stringify({ ...JSON.parse(WIN), events: ['take 7 3+0'] });
const folder = () => scratch({ 'win.json': WIN, 'broken.json': BROKEN });

describe('link', () => {
  it('takes its base from --base, then CARDTAPE_URL, then view with a warning', async () => {
    const { call } = folder();
    const env = { CARDTAPE_URL: 'https://example.org/cards/' };
    const flagged = await call(['link', 'win.json', '--base', 'https://example.com/a/#/new'], {
      env,
    });
    expect(flagged.stdout).toMatch(/^https:\/\/example\.com\/a\/#tape=\S+\n$/);
    expect(parseLink(flagged.stdout).replay).toEqual(JSON.parse(WIN));
    const set = await call(['link', 'win.json'], { env });
    expect(set.stdout).toMatch(/^https:\/\/example\.org\/cards\/#tape=/);
    expect(flagged.stderr + set.stderr).toBe('');
    const local = await call(['link', 'win.json']);
    expect(local.stdout).toMatch(/^http:\/\/127\.0\.0\.1:5252\/#tape=/);
    expect(local.stderr).toContain('cardtape export');
  });

  it('opens at a move, keeps the place of a link, or gives the deal alone', async () => {
    const { call } = folder();
    const placed = (await call(['link', 'win.json', '--at', '12'])).stdout;
    expect(parseLink((await call(['link', placed])).stdout).bookmark).toEqual({ at: 12 });
    const { format, version, game, options, seed } = JSON.parse(WIN);
    const { replay } = parseLink((await call(['link', 'win.json', '--challenge'])).stdout);
    expect(replay).toEqual({ format, version, game, options, seed, events: [] });
  });

  it.each([
    [['broken.json'], 1, 'move 1 (take 7 3+0) refused'],
    [['win.json', '--at', '99999'], 2, 'past the end'],
    [['win.json', '--base', 'example.org'], 2, "a viewer's address"],
  ])('refuses %j', async (args, status, message) => {
    const result = await folder().call(['link', ...args]);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('export', () => {
  it('destroys neither the page that is there, nor its own input', async () => {
    const { call, read } = scratch({ 'win.json': WIN, 'broken.json': BROKEN, 'page.html': 'old' });
    expect((await call(['export', 'broken.json', '--out', 'page.html'])).status).toBe(1);
    expect(read('page.html')).toBe('old');
    expect((await call(['export', 'win.json', '--out', './win.json'])).status).toBe(2);
    expect(read('win.json')).toBe(WIN);
  });

  it("needs a user's module, and includes its files without saying where they were", async () => {
    const { call, read, path, dir } = scratch({
      ...USER_MODULE,
      'a.json': JSON.stringify(USER_REPLAY),
    });
    const args = ['export', 'a.json', '--out', 'page.html'];
    expect((await call(args)).stderr).toContain('"loose-ten" is not known');
    expect(existsSync(path('page.html'))).toBe(false);
    expect((await call([...args, '--module', USER_MODULE_PATH])).status).toBe(0);
    expect(read('page.html')).toContain('triplet: anything');
    expect(read('page.html')).not.toContain(dir);
    expect(read('page.html')).not.toContain('not for the viewer');
  });
});
