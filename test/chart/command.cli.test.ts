import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { callCardtape, scratch, startProgram } from '../support/cli.js';
import { ROOT } from '../support/games.js';

const readDoc = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8').replaceAll('\r\n', '\n');

describe('the charts in the docs', () => {
  it.each(readdirSync(join(ROOT, 'docs/charts')))('%s is what the command prints', async (name) => {
    const game = name.replace('.svg', '');
    const { stdout } = await callCardtape(['chart', game]);
    expect(readDoc(`charts/${name}`), `run: cardtape chart ${game} > docs/charts/${name}`).toBe(
      stdout,
    );
  });

  it('the Mermaid example is what the command prints', async () => {
    const { stdout } = await callCardtape(['chart', 'mod10', '--format', 'mermaid']);
    expect(readDoc('inspector.md')).toContain(`\`\`\`text\n${stdout}\`\`\``);
  });
});

describe('cardtape chart', () => {
  it("draws a user's game, with its options", async () => {
    const { call } = scratch({
      'mine.mjs': `import { variant } from 'cardtape';
        import { mod10 } from 'cardtape/games';
        export const mine = variant(mod10, { id: 'mine', name: 'Mine & <yours>' });`,
    });
    const { status, stdout } = await call([
      'chart',
      'mine',
      '--module',
      'mine.mjs',
      '--set',
      'piles=5',
    ]);
    expect(status).toBe(0);
    expect(stdout).toContain('The statechart of Mine &#38; &#60;yours&#62;');
  });

  it('prints a configuration, and a module, that XState takes', async () => {
    const config = JSON.parse((await callCardtape(['chart', 'mod10', '--format', 'json'])).stdout);
    expect(config.states.playing.on.take).toEqual({ guard: 'canTake', actions: 'takeTriplet' });
    const { stdout } = await callCardtape(['chart', 'mod10', '--format', 'xstate']);
    const program = `${stdout}; console.log(JSON.stringify(machine.config));`;
    const { finished } = startProgram(process.execPath, ['--input-type=module', '-e', program], {
      cwd: ROOT,
    });
    expect(JSON.parse((await finished).stdout)).toEqual(config);
  });

  it.each([
    [['chart', 'mod1'], 'mod10'],
    [['chart', 'mod10', '--format', 'png'], 'svg, mermaid'],
    [['chart', 'mod10', '--set', 'pile=3'], 'piles'],
  ])('refuses %j, and says what would do', async (args, hint) => {
    expect(await callCardtape(args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(hint),
    });
  });
});
