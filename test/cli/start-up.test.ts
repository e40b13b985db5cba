import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratch } from '../support/cli.js';
import { readFixture } from '../support/games.js';

const WIN = readFixture('mod10-win.tape.json');

/** The URL of every script that a command ran, which V8's coverage report lists. */
async function scriptsOf(args, files = {}) {
  const folder = scratch(files);
  const { status } = await folder.run(args, { env: { NODE_V8_COVERAGE: 'report' } });
  expect(status).toBe(0);
  return readdirSync(folder.path('report'))
    .flatMap((name) => JSON.parse(folder.read(`report/${name}`)).result)
    .map(({ url }) => url);
}

const matching = (urls, pattern) => urls.filter((url) => pattern.test(url));

it('loads only the game that is played, and no library that is not used', async () => {
  const urls = await scriptsOf(['play', 'mod10', '--seed', '1']);
  expect(matching(urls, /machines\/mod10\//)).not.toEqual([]);
  expect(
    matching(
      urls,
      /machines\/(?!mod10\/|listings)|elkjs|esbuild|proper-lockfile|es-module-lexer|\/server\.js|usage-advice/,
    ),
  ).toEqual([]);
});

it('lists the games without loading any, or another command', async () => {
  const urls = await scriptsOf(['games']);
  expect(matching(urls, /commands\/games/)).toHaveLength(1);
  expect(matching(urls, /machines\/(?!listings)|commands\/(?!games)|\/zod\//)).toEqual([]);
});

it('loads the bundler only for a module', async () => {
  const files = { 'm.mjs': `export { golf } from 'cardtape/games';`, 'a.json': WIN };
  const bundlerFor = async (...flags) =>
    matching(await scriptsOf(['export', 'a.json', '--out', 'a.html', ...flags], files), /esbuild/);
  expect(await bundlerFor()).toEqual([]);
  expect(await bundlerFor('--module', 'm.mjs')).not.toEqual([]);
});
