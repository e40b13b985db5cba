import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { limits } from '../../src/index.js';
import { BIN, callCardtape, scratch, startProgram } from '../support/cli.js';

const AUTO = ['play', 'mod10', '--seed', '42', '--auto', 'greedy'];

describe('wrong usage', () => {
  it.each([
    ['', 'Usage: cardtape'],
    ['paly', 'Did you mean play?'],
    ['play', 'name a game'],
    ['play klondyke', 'did you mean "klondike"?'],
    ['play solitaire', 'see "cardtape games"'],
    ['simulate mod10 --seed 1..100 --strategy greedy', 'simulate has no "--seed"'],
    ['simulate mod10 --seeds 1..100 --auto greedy', 'simulate has no "--auto"'],
    ['simulate', 'Usage: cardtape simulate <game> --seeds <a..b> --strategy <name>'],
    ['play mod10 --strategy greedy', '[--auto <strategy>]'],
    ['play klondike --draw 1', 'write --set draw=VALUE'],
    ['play klondike --draw=1', 'write --set draw=VALUE'],
    ['play klondike --set draw 1', '[--set <name=value>]'],
    ['play gin rummy', '"rummy" is left over: quote a name with spaces'],
    ['solve freecell stuck.board', '[--layout <file>]'],
    ['play mod10 --set pikup=forced', 'did you mean "pickup"?'],
    ['play mod10 --set pickup', '--set takes NAME=VALUE'],
    ['play mod10 --seed 1 --deck AS', 'cannot be used with'],
    ['play mod10 --deck AS,AS', 'is one too many'],
    ['play blackjack --layout board.txt', 'blackjack reads no --layout'],
    ['play mod10 --auto gredy', 'did you mean "greedy"?'],
    ['play mod10 --auto greedy --max-events -1', 'a whole number from 0 to 500000'],
    ['play mod10 --auto greedy --max-events 1e9', 'a whole number from 0 to 500000'],
    ['play blackjack --set bankroll=1e-1', 'a whole number from 1'],
    ['play mod10 --seed 1 --auto exec:', 'give a command after exec:'],
    ['play mod10 --max-events 5', 'needs --auto'],
    ['play spider --seed ms:1', 'deals one standard pack'],
    ['play game.json --seed 1', 'a saved game has its deal'],
    ['import - --game freecell --out game.json', 'give the deal'],
    ['import - --game mod10 --seed 1 --out game.json', "reads no other program's moves"],
  ])('"%s" exits 2 and writes nothing', async (line, message) => {
    const folder = scratch();
    const { status, stdout, stderr } = await folder.call(line.split(' ').filter(Boolean));
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(readdirSync(folder.dir)).toEqual([]);
  });

  it('does not include asking for help', async () => {
    expect(await callCardtape(['play', '--help'])).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('a use that is valid, but likely a slip', () => {
  it.each(['solve mod10 --seed 1..5', 'play mod10 --seed ms:1..ms:5', 'hint golf --seed a1..20'])(
    '"%s" takes one deal, and points to --seeds',
    async (line) => {
      const { status, stdout, stderr } = await callCardtape(line.split(' '));
      expect([status, stdout.includes('--seeds')]).toEqual([0, false]);
      expect(stderr).toMatch(/^Warning: the seed ".*" is one deal; for a range, give --seeds/);
    },
  );

  it('games --set lists the games as ever, and says that it needs one', async () => {
    expect(await callCardtape(['games', '--set', 'draw=1'])).toEqual({
      ...(await callCardtape(['games'])),
      stderr: 'Warning: --set does nothing unless a game is named\n',
    });
  });

  it.each(['1.5', 'wait..', '11982'])('the seed %s is not taken for a range', async (seed) => {
    expect((await callCardtape(['play', 'mod10', '--seed', seed])).stderr).toBe('');
  });
});

describe('--out', () => {
  it.each([
    ['gone/game.json', 'no such file or folder'],
    ['.', 'it is a folder, not a file'],
  ])('%s is refused before any move is read', async (out, cause) => {
    const args = ['play', 'mod10', '--seed', '1', '--out', out];
    expect(await scratch().call(args, { input: 'not a move' })).toMatchObject({
      status: 1,
      stderr: `${out}: cannot write: ${cause}\n`,
    });
  });

  it('is not written over an input', async () => {
    const folder = scratch({ 'moves.txt': '5a' });
    const args = ['moves.txt', '--game', 'freecell', '--seed', 'ms:1', '--out', './moves.txt'];
    const { status, stderr } = await folder.call(['import', ...args]);
    expect([status, folder.read('moves.txt')]).toEqual([2, '5a']);
    expect(stderr).toContain('which is an input');
  });

  it('leaves the old file when there is no room for the new one', async () => {
    const folder = scratch({ 'game.json': 'precious' });
    const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', process.execPath, BIN];
    const run = startProgram('sh', [...limited, ...AUTO, '--out', 'game.json'], {
      cwd: folder.dir,
    });
    const { status, stderr } = await run.finished;
    expect([status, stderr]).toEqual([1, 'game.json: cannot write: file too large\n']);
    expect(folder.read('game.json')).toBe('precious');
    expect(readdirSync(folder.dir)).toEqual(['game.json']);
  });

  it("writes through a symbolic link, and keeps the file's mode", async () => {
    const folder = scratch({ 'real.json': 'old' });
    chmodSync(folder.path('real.json'), 0o600);
    symlinkSync('real.json', folder.path('link.json'));
    await folder.call([...AUTO, '--out', 'link.json']);
    expect(lstatSync(folder.path('link.json')).isSymbolicLink()).toBe(true);
    expect(statSync(folder.path('real.json')).mode & 0o777).toBe(0o600);
    expect(JSON.parse(folder.read('real.json')).seed).toBe('42');
  });
});

describe('input and output', () => {
  it('refuses what is too large, from a file or a pipe', async () => {
    const folder = scratch({ 'huge.json': '' });
    truncateSync(folder.path('huge.json'), 100 * limits.replayBytes);
    const input = Buffer.alloc(limits.replayBytes + 1, ' ');
    const tooLarge = 'too large: cardtape reads at most 32 MB\n';
    expect(await folder.call(['verify', 'huge.json', '-'], { input })).toMatchObject({
      status: 1,
      stderr: `huge.json: ${tooLarge}standard input: ${tooLarge}`,
    });
    expect(await folder.call(['play', 'mod10', '--seed', '1'], { input })).toMatchObject({
      status: 1,
      stderr: `standard input: ${tooLarge}`,
    });
  });

  it.each([
    ['import long --game freecell --seed 1 --out a.json', 'a solution', limits.solutionLength],
    ['play freecell --layout long', 'a board', limits.boardLength],
    ['play freecell --deck long', 'a deck', limits.deckLength],
    ['play mod10 --deck long', 'a deck', limits.deckLength],
  ])('"%s" names the limit that 3 MB is past', async (line, what, most) => {
    expect(await scratch({ long: '1a '.repeat(1_000_000) }).call(line.split(' '))).toMatchObject({
      status: 1,
      stderr: `long: ${what} has at most ${most} characters\n`,
    });
  });

  it("lets no control character of a user's text reach the terminal", async () => {
    const text = 'x\x1b]0;title\x07\x9b2J\x7f\u202e\ry';
    const replay = { format: 'cardtape', version: 1, game: 'mod10', seed: text, events: [] };
    const files = {
      [text]: JSON.stringify({ ...replay, title: text, notes: { 0: text } }),
      move: JSON.stringify({ ...replay, events: [text] }),
      game: JSON.stringify({ ...replay, game: text }),
      option: JSON.stringify({ ...replay, options: { [text]: text } }),
    };
    const folder = scratch(files);
    const runs = [
      ['export', text, '--out', '-'],
      ['show', text],
      ['verify', ...Object.keys(files), `${text}?`],
      ['verify', text, text, '--json'],
      ['play', 'mod10', '--title', text, '--out', '-'],
      ['play', 'mod10', '--out', `${text}.json`, `--${text}`],
      ['play', 'mod10', '--out', `${text}.json`],
    ];
    const results = [];
    for (const args of runs) {
      results.push(await folder.call(args, { input: args.includes('-') ? '' : text }));
    }
    results.push(
      await folder.call(['verify', `${text}?`, 'move'], { env: { CARDTAPE_DEBUG: '1' } }),
    );
    for (const { stdout, stderr } of results) {
      expect(stdout + stderr).toContain('x\\u001b]0;title');
      // The exported page's own script has tabs, and Lit has a form feed in it.
      expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n\t\f]|\u202e/u);
    }
    expect(JSON.parse(results[4].stdout).title).toBe(text);
  });
});
