import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratch } from '../support/cli.js';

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
      /machines\/(?!mod10\/|listings)|elkjs|sucrase|es-module-lexer|server\.js|usage-advice/,
    ),
  ).toEqual([]);
});

it('lists the games without loading any, or another command', async () => {
  const urls = await scriptsOf(['games']);
  expect(matching(urls, /commands\/games/)).toHaveLength(1);
  expect(matching(urls, /machines\/(?!listings)|commands\/(?!games)|\/zod\//)).toEqual([]);
});

it('loads the TypeScript compiler only for TypeScript', async () => {
  const source = `export { golf } from 'cardtape/games';`;
  const compilerFor = async (name) =>
    matching(await scriptsOf(['games', '--module', name], { [name]: source }), /sucrase/);
  expect(await compilerFor('m.mjs')).toEqual([]);
  expect(await compilerFor('m.ts')).not.toEqual([]);
});
