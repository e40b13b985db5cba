import { describe, expect, it } from 'vitest';
import { jsonLines, scratch } from '../support/cli.js';
import { TYPESCRIPT_MODULE, TYPESCRIPT_MODULE_PATH, USER_REPLAY } from '../support/user-module.js';

const IMPORTS = `import { defineStrategy, variant } from 'cardtape';
import { mod10 } from 'cardtape/games';
`;
const FIVE = `${IMPORTS}export default variant(mod10, { id: 'five', name: 'Five', defaults: { piles: 5 } });`;

/** A line that throws is found from its stack, which Vitest rewrites. So that needs a process. */
function loadOnly(module, files, fault) {
  const { run, call } = scratch(files);
  return (['a throw', 'a faulty definition'].includes(fault) ? run : call)([
    'games',
    '--module',
    module,
  ]);
}

describe('--module', () => {
  it('gives each warning once, whether it is found on loading or only by the threads', async () => {
    const folder = scratch({
      'm.mjs': `${IMPORTS}import { defineGame } from 'cardtape';
        export default defineGame({ ...mod10, chart: { ...mod10.chart, on: { deal: {} } } });`,
    });
    const line = 'simulate mod10 --module m.mjs --seeds 1..2 --strategy greedy --jobs 2';
    const { stderr } = await folder.call([...line.split(' '), '--max-events', '1']);
    expect(stderr.match(/^Warning.*/gm)).toEqual([
      expect.stringContaining('a legal move that changes nothing'),
      expect.stringContaining('analysed on its machine'),
    ]);
  });

  it('loads a game from a folder where cardtape is not installed, on every command', async () => {
    const folder = scratch({ 'my games/#5.js': FIVE, 'package.json': '{ "type": "commonjs" }' });
    const module = ['--module', 'my games/#5.js'];
    const play = ['play', 'five', '--seed', '1', '--auto', 'greedy', '--out', 'g.json', '--json'];
    const played = await folder.call([...play, ...module]);
    expect(played).toMatchObject({ status: 0, stderr: '' });
    expect((await folder.call([...module, 'verify', 'g.json', '--json'])).stdout).toBe(
      played.stdout,
    );
    expect((await folder.call(['show', 'g.json', ...module])).stdout).toContain('Five · seed 1');
    expect((await folder.call(['games', ...module, ...module])).stdout).toMatch(/five +Five/);

    const without = await folder.call(['verify', 'g.json']);
    expect(without.status).toBe(1);
    expect(without.stderr).toMatch(/^g\.json: the game "five" is not known here; .*module/);
  });

  it.each([
    [
      'a syntax error',
      `${IMPORTS}\nexport default {;`,
      /^m\.mjs, line 4: Expected identifier but found ";"/,
    ],
    ['a throw', `${IMPORTS}variant(mod11, {});`, /^m\.mjs, line 3: mod11 is not defined/],
    ['a wrong import', `import { varient } from 'cardtape';`, /^m\.mjs, line 1: .*'varient'/],
    ['a misspelt import', `import { varient } from 'cardtape';`, /did you mean 'variant'\?\n/],
    [
      'an import from the wrong entry point',
      `import { downInSuit } from 'cardtape';`,
      /^m\.mjs, line 1: .*'downInSuit'; import it from 'cardtape\/games'\n/,
    ],
    [
      'a missing import',
      `import './gone.js';`,
      /^m\.mjs, line 1: Could not resolve "\.\/gone\.js"/,
    ],
    ['no game', 'export const rules = 1;', /^m\.mjs: the module exports no game/],
    [
      'a faulty definition',
      FIVE.replace('defaults: { piles: 5 }', 'rules: { triplets: 1 }'),
      /^m\.mjs, line 3: game "five": .*did you mean "triplet"\?/,
    ],
  ])('explains %s in one line', async (fault, source, message) => {
    const { status, stderr } = await loadOnly('m.mjs', { 'm.mjs': source }, fault);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
    expect(stderr.trim()).not.toContain('\n');
  });

  /** The name that the modules give to the game `five`. */
  async function nameOfFive(files, ...modules) {
    const flags = modules.flatMap((module) => ['--module', module]);
    const { stdout, stderr } = await scratch(files).call(['games', '--json', ...flags]);
    expect(stderr).toBe('');
    return JSON.parse(stdout).find(({ id }) => id === 'five').name;
  }
  const namedBy = (imports) => `${imports}\n${FIVE.replace("name: 'Five'", 'name')}`;

  it.each([
    ['an ES module in a CommonJS folder', './name.js', `export const name = 'Café';`],
    ['CommonJS', './name.cjs', `exports.name = require('node:path').basename('/Café');`],
    ['UTF-16', './name.ts', Buffer.from(`\ufeffexport const name = 'Café';`, 'utf16le')],
    ['a script', './name.mjs', `#!/usr/bin/env node\nexport const name = 'Café';`],
    ['JSON', './name.json', '{ "name": "Café" }'],
  ])('imports a helper that is %s', async (_, path, helper) => {
    const files = {
      'm.js': namedBy(`import { name } from '${path}';`),
      [path]: helper,
      'package.json': '{ "type": "commonjs" }',
    };
    expect(await nameOfFive(files, 'm.js')).toBe('Café');
  });

  it('lets a helper, and a package, read the files beside it', async () => {
    const files = {
      'm.mjs': namedBy(`import { first } from './lib/a.mjs'; import last from 'words';
        const name = first + last;`),
      'lib/a.mjs': `import { readFileSync } from 'fs';
        export const first = readFileSync(new URL('a.txt', import.meta.url), 'utf8');`,
      'lib/a.txt': 'High ',
      'node_modules/words/package.json':
        '{ "exports": { "module": "./no.js", "default": "./b.js" } }',
      'node_modules/words/no.js': `export default 'for bundlers';`,
      'node_modules/words/b.js': `module.exports = require('fs').readFileSync(__dirname + '/b.txt');`,
      'node_modules/words/b.txt': 'Five',
    };
    expect(await nameOfFive(files, 'm.mjs')).toBe('High Five');
  });

  it('runs a file once, though two modules import it', async () => {
    const files = { 'a.mjs': FIVE, 'b.mjs': `export { default } from './a.mjs';` };
    expect(await nameOfFive(files, 'a.mjs', 'b.mjs')).toBe('Five');
  });

  it('explains a file that is missing, or is no module', async () => {
    const folder = scratch({ 'rules.txt': FIVE });
    const stderrOf = async (file) => (await folder.call(['games', '--module', file])).stderr;
    expect(await stderrOf('gone.js')).toBe('gone.js: no such file or folder\n');
    expect(await stderrOf('.')).toContain('name the module itself');
    expect(await stderrOf('rules.txt')).toContain('a module is JavaScript or TypeScript');
  });

  it('explains a module that never finishes loading', async () => {
    const folder = scratch({ 'wait.mjs': 'await new Promise(() => {});' });
    expect(await folder.run(['games', '--module', 'wait.mjs'])).toMatchObject({
      status: 1,
      stderr: 'wait.mjs: it never finished loading: it awaits a promise that nothing settles\n',
    });
  });

  it("prefers a user's game to a built-in one with its id, on worker threads too", async () => {
    const folder = scratch({
      'a.mjs': FIVE,
      'b.mjs': FIVE.replace("'five'", "'golf'"),
      'c.mjs': FIVE,
    });
    const simulate = async (game, module) => {
      const flags = ['--seeds', '1..5', '--strategy', 'greedy', '--jobs', '1', '--json'];
      return JSON.parse(
        (await folder.call(['simulate', game, ...flags, '--module', module])).stdout,
      );
    };
    expect(await simulate('golf', 'b.mjs')).toEqual({
      ...(await simulate('five', 'a.mjs')),
      game: 'golf',
    });
    const listed = JSON.parse((await folder.call(['games', '--json', '--module', 'b.mjs'])).stdout);
    expect(listed.filter(({ id }) => id === 'golf')).toMatchObject([{ name: 'Five' }]);
    const { stderr } = await folder.call(['games', '--module', 'a.mjs', '--module', 'c.mjs']);
    expect(stderr).toMatch(/^c\.mjs: there is already a game "five"/);
  });

  it.each([
    ['() => ({ choose: async () => "deal" })', 'choose() returned a promise'],
    ['() => ({ choose: () => Promise.reject(new Error()) })', 'choose() returned a promise'],
    ['async () => ({ choose: () => "deal" })', 'start() returned a promise'],
    ['() => ({ choose: () => ({ text: "deal" }) })', 'choose() returned an object'],
  ])('explains a strategy that starts with %s', async (start, message) => {
    const folder = scratch({
      'm.mjs': `${IMPORTS}export default defineStrategy(mod10, 'odd', { description: '', start: ${start} });`,
    });
    const args = ['play', 'mod10', '--seed', '1', '--auto', 'odd', '--module', 'm.mjs'];
    expect(await folder.call(args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`strategy odd: ${message}`),
    });
  });

  it.each([
    ["'dance'", 'move 3 (dance) refused'],
    ['undefined', 'choose() returned nothing'],
  ])('names a strategy that answers %s, and keeps its earlier moves', async (answer, problem) => {
    const choose = `({ moveCount }) => (moveCount < 2 ? 'deal' : ${answer})`;
    const folder = scratch({
      'm.mjs': `${IMPORTS}export default defineStrategy(mod10, 'tired', { description: '', start: () => ({ choose: ${choose} }) });`,
    });
    const args = ['--seed', '1', '--auto', 'tired', '--module', 'm.mjs', '--out', 'g.json'];
    const { status, stderr } = await folder.call(['play', 'mod10', ...args]);
    expect(status).toBe(1);
    expect(stderr).toContain(`strategy tired: ${problem}`);
    expect(JSON.parse(folder.read('g.json')).events).toEqual(['deal', 'deal']);
  });
});

describe('--module, in TypeScript', () => {
  it('loads a game of several files, on worker threads too', async () => {
    const folder = scratch({ ...TYPESCRIPT_MODULE, 'a.json': JSON.stringify(USER_REPLAY) });
    const module = ['--module', TYPESCRIPT_MODULE_PATH, '--json'];
    const simulate = [
      'simulate',
      'Loose Ten',
      '--seeds',
      '1..2',
      '--strategy',
      'random',
      '--jobs',
      '1',
    ];
    expect(jsonLines((await folder.call([...simulate, ...module])).stdout)).toMatchObject([
      { game: 'loose-ten', games: 2 },
    ]);
    expect(await folder.call(['verify', 'a.json', ...module])).toMatchObject({
      status: 0,
      stderr: '',
    });
  });

  const TYPES = 'interface Unused {\n  gone: true;\n}\nenum Suit {\n  Clubs,\n}\n';
  it.each([
    ['a syntax error', 'const x: = 1;', /^rules\.ts, line 7: Unexpected "="\n$/],
    ['a name used twice', 'let a: 1, a: 2;', /^rules\.ts, line 7: .*"a" has already been/],
    ['a throw', 'missing(Suit);', /^rules\.ts, line 7: missing is not defined\n$/],
    [
      'a wrong import',
      `import { varient } from 'cardtape'; varient();`,
      /^rules\.ts, line 7: .*'varient'/,
    ],
    ['a missing import', `import './gone';`, /^rules\.ts, line 7: Could not resolve "\.\/gone"\n$/],
  ])('names the file and the true line of %s', async (fault, line, message) => {
    const files = { 'm.mts': `import './rules.js';`, 'rules.ts': TYPES + line };
    expect(await loadOnly('m.mts', files, fault)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
