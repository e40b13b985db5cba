import { spawn } from 'node:child_process';
import { copyFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { preview } from 'vite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { connectBrowser } from '../support/browser.js';
import { jsonLines } from '../support/cli.js';
import { ROOT } from '../support/games.js';
import { drawnCards, settled } from '../support/table-driver.js';
import { gitUrl, install, outsideFolder, pack, run, strangerEnv, tool } from './install.js';

const folder = outsideFolder();
let tarball, project;
beforeAll(async () => {
  // npm builds the clone, packs it and installs that tarball, so this tests both ways to install.
  project = await install(folder.path, await gitUrl(folder.path));
  tarball = await pack(folder.path, join(project, 'node_modules/cardtape'));
});
afterAll(folder.remove);

/** `--no` keeps npx from fetching a package of that name, if ours is not there. */
const NPX = ['--no', '--', 'cardtape'];

/** Opens a page, and checks that it shows the deal of Mod10's seed 42 with no error. */
async function openDeal(url) {
  const browser = await connectBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  const replay = page.locator('cardtape-replay');
  await settled(replay);
  expect(Object.values(await drawnCards(replay))).toContainEqual({ 0: '2H', 1: '3S' });
  expect(errors).toEqual([]);
  return page;
}

const npx = (line, input = '') => run(project, 'npx', [...NPX, ...line.split(' ')], input);
const record = (out) => npx(`play mod10 --seed 42 --json --out ${out}`, 'deal\n');

/** Copies one of the sample projects that lie beside this file. */
function addSample(name) {
  const path = join(project, name);
  cpSync(join(import.meta.dirname, name), path, { recursive: true });
  return path;
}

/** The URL of every module that these entry points import, directly or not, outside Node. */
async function modulesLoadedBy(...entries) {
  const hooks = `import { appendFileSync } from 'node:fs';
    export async function resolve(specifier, context, next) {
      const conditions = context.conditions.filter((each) => each !== 'node');
      const resolved = await next(specifier, { ...context, conditions });
      appendFileSync('loaded.txt', resolved.url + '\\n');
      return resolved;
    }`;
  writeFileSync(join(project, 'hooks.js'), hooks);
  writeFileSync(join(project, 'loaded.txt'), '');
  const program = `import { register } from 'node:module';
    register('./hooks.js', import.meta.url);
    for (const entry of ${JSON.stringify(entries)}) await import(entry);`;
  await run(project, process.execPath, ['--input-type=module'], program);
  return readFileSync(join(project, 'loaded.txt'), 'utf8').trim().split('\n');
}

describe('the package, once it is installed', () => {
  it('plays, and exports a page that works from disk', async () => {
    expect(JSON.parse(await record('exported.tape.json')).events).toBe(1);
    await npx('export exported.tape.json --out game.html');
    await openDeal(pathToFileURL(join(project, 'game.html')).href);
  });

  it('serves the built viewer', async () => {
    await record('viewed.tape.json');
    const args = [...NPX, 'view', 'viewed.tape.json', '--port', '0'];
    const child = spawn('npx', args, { cwd: project, env: strangerEnv, detached: true });
    // npx starts the server as a child of its own, so the whole group is ended.
    onTestFinished(() => void process.kill(-child.pid, 'SIGKILL'));
    let url = '';
    child.stdout.on('data', (text) => (url += text));
    await expect.poll(() => url, { timeout: 120_000 }).toMatch(/^http:.*\n/);
    await openDeal(url.trim());
  });

  it('solves on worker threads', async () => {
    const lines = jsonLines(
      await npx('solve freecell --seeds ms:1..3 --jobs 2 --time-limit 100 --json'),
    );
    expect(lines).toMatchObject(
      ['ms:1', 'ms:2', 'ms:3'].map((seed) => ({ seed, verdict: 'winnable' })),
    );
  });

  it("simulates a user's game on worker threads", async () => {
    copyFileSync(join(ROOT, 'docs/examples/mod5.js'), join(project, 'mod5.js'));
    const line = 'simulate mod5 --module mod5.js --seeds 1..20 --strategy greedy --jobs 2 --json';
    const { games, won, lost, drawn, unfinished } = JSON.parse(await npx(line));
    expect([games, won + lost + drawn + unfinished]).toEqual([20, 20]);
  });

  it('satisfies publint', async () => {
    expect(await run(project, tool('publint'), ['run', tarball, '--strict'])).toContain('All good');
  });

  it('satisfies are-the-types-wrong, as a package of ES modules', async () => {
    const args = [tarball, '--profile', 'esm-only', '--no-definitely-typed'];
    expect(await run(project, tool('attw'), args)).toContain('cardtape/elements');
  });

  it('gives a strict TypeScript program its types', async () => {
    const program = addSample('typed-program');
    await run(program, tool('tsc'), []);
    expect(JSON.parse(await run(program, process.execPath, ['main.js']))).toEqual({
      refusal: 'no triplet is lucky',
      reloaded: {
        game: 'unlucky',
        outcome: 'playing',
        events: 1,
        stats: { dealt: 15, triplets: 0 },
        scores: [0],
        turn: 1,
        winners: [],
      },
      games: 5,
    });
  });

  it('gives a Vite app its elements, with their types and their workers', async () => {
    const root = addSample('vite-app');
    await run(root, tool('tsc'), []);
    await run(root, tool('vite'), ['build']);
    const server = await preview({
      root,
      configFile: false,
      preview: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(() => server.close());
    const page = await openDeal(server.resolvedUrls.local[0]);
    await page.locator('cardtape-inspector').getByText('dealing').first().waitFor();
    expect(await page.locator('output:not(:empty)#seed').textContent()).toMatch(/^\w+$/);
  });

  it('loads neither Lit nor a Node module for the engine, the games or analysis', async () => {
    const loaded = await modulesLoadedBy('cardtape', 'cardtape/games', 'cardtape/analysis');
    expect(loaded).toContainEqual(expect.stringContaining('/node_modules/xstate/'));
    const unwanted = /^node:|\/node_modules\/@?lit|\/dist\/(viewer|src\/cli)\//;
    expect(loaded.filter((url) => unwanted.test(url))).toEqual([]);
  });

  it('loads no game for the engine alone', async () => {
    const loaded = await modulesLoadedBy('cardtape');
    expect(loaded).toContainEqual(expect.stringContaining('/dist/src/index.js'));
    expect(loaded.filter((url) => url.includes('/dist/machines/'))).toEqual([]);
  });
});
