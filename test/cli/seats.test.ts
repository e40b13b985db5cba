import { describe, expect, it } from 'vitest';
import { callCardtape, jsonLines, scratch, startCardtape } from '../support/cli.js';
import { readFixture, readTable } from '../support/games.js';
import { inTerminal } from './terminal.js';

const HAND = ['hearts', '--seed', '1', '--set', 'hands=1', '--set', 'pass=none'];
const json = async (folder, args, options) =>
  JSON.parse((await folder.call([...args, '--json'], options)).stdout);
const node = (file) => `exec:"${process.execPath}" ${file}`;

/** A bot that answers each question with the result of this expression. */
const bot = (answer) => `import { createInterface } from 'node:readline';
  let asked = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    if (message.legal) { asked++; console.log(${answer}); } else console.error(line);
  }`;

describe('play, with several seats', () => {
  it("reads every seat's moves from a pipe, and shows each seat its own hand", async () => {
    const [{ deck, events, scores }] = readTable('reference/spades.tsv');
    const folder = scratch();
    const args = ['play', 'spades', '--deck', deck, '--set', 'hands=1', '--out', 'a.json'];
    expect(await json(folder, args, { input: events.replaceAll(',', '\n') })).toMatchObject({
      outcome: 'won',
      scores: scores.split(' ').map(Number),
      turn: null,
      winners: [1, 3],
    });
    const [toMove, waiting] = [
      await json(folder, ['show', 'a.json', '--at', '5']),
      await json(folder, ['show', 'a.json', '--at', '5', '--seat', '3']),
    ];
    const handsSeen = ({ piles }) =>
      Object.keys(piles).filter((name) => name.startsWith('hand') && !piles[name].includes('??'));
    expect([handsSeen(toMove), handsSeen(waiting)]).toEqual([['hand2'], ['hand3']]);
    expect([toMove.legalMoves.length > 0, waiting.legalMoves]).toEqual([true, []]);
    expect(await folder.call(['show', 'a.json', '--seat', '5'])).toMatchObject({ status: 2 });
  });

  it('lets bots answer, and undoes to the last decision', async () => {
    const args = [
      'play',
      'spades',
      '--seed',
      '1',
      '--seat',
      '2',
      '--bots',
      'simple,random,simple',
      '--out',
      '-',
    ];
    const { events, lines } = JSON.parse(
      (await callCardtape(args, { input: 'bid 3\nundo\nbid 4\n' })).stdout,
    );
    expect([events.length, events[1], lines[0].from, lines[0].events[0]]).toEqual([
      5,
      'bid 4',
      1,
      'bid 3',
    ]);
  });

  it('shows no other hand, pass or seed at the prompt until asked', async () => {
    const terminal = await inTerminal(['play', 'hearts', '--seed', 'the-seed', '--pace', '0']);
    const [pass] = /pass \w\w \w\w \w\w/.exec(terminal.opening);
    const shown =
      terminal.opening + (await terminal.enter(pass)) + (await terminal.enter('history'));
    expect(shown).toContain('2. pass ?? ?? ??');
    expect(shown).not.toContain('the-seed');
    expect(await terminal.enter('reveal')).toContain('the-seed');
  });

  it('hides the table while people change places', async () => {
    const terminal = await inTerminal(['play', 'gin-rummy', '--seed', '1', '--bots', 'human']);
    const curtain = await terminal.enter('pass');
    expect(curtain).toContain("It is seat 2's turn");
    expect(curtain).not.toMatch(/[♣♦♥♠]/);
    expect(await terminal.enter('')).toContain('Seat 1 passes');
  });

  it("quits between turns without showing the next player's hand", async () => {
    const terminal = await inTerminal(['play', 'gin-rummy', '--seed', '1', '--bots', 'human']);
    await terminal.enter('pass');
    const { status, stdout } = await terminal.endWith('quit\r');
    expect(status).toBe(0);
    expect(stdout.split("It is seat 2's turn").at(-1)).not.toMatch(/[♣♦♥♠]/);
  });

  it('says what the open-card solver cannot answer', async () => {
    const folder = scratch({ 'a.json': readFixture('hearts.tape.json') });
    for (const args of [
      ['solve', ...HAND],
      ['review', 'a.json'],
    ]) {
      expect(await folder.call(args)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('Hearts has opponents'),
      });
    }
  });
});

describe('play --jsonl', () => {
  it('asks, refuses, asks again and ends with the summary', async () => {
    const { stdout } = await callCardtape(['play', 'blackjack', '--seed', '1', '--jsonl'], {
      input: 'hit\nbet 5\n',
    });
    const [first, refusal, again, second, summary] = jsonLines(stdout);
    expect(first).toMatchObject({
      turn: 1,
      legal: ['bet 1', 'leave'],
      ranges: [{ min: 1, max: 1000 }],
    });
    expect([refusal.refused.code, again]).toEqual(['not-now', first]);
    expect(second).toMatchObject({
      view: { piles: { dealer: ['5S', '??'] }, facts: { bankroll: 995, hands: [{ bet: 5 }] } },
      moves: ['bet 5'],
    });
    expect(summary).toMatchObject({ game: 'blackjack', events: 1 });
  });

  it('plays a hand with a program that answers as it is asked', async () => {
    const { child, finished } = startCardtape([
      'play',
      ...HAND,
      '--seat',
      '3',
      '--bots',
      'simple',
      '--jsonl',
    ]);
    child.stdout.on('data', (text) => {
      for (const { legal } of jsonLines(text)) if (legal) child.stdin.write(`${legal[0]}\n`);
    });
    const lines = jsonLines((await finished).stdout);
    expect(lines.map(({ turn }) => turn)).toEqual([...Array(13).fill(3), null]);
  });
});

describe('an exec: bot', () => {
  it('plays, is told of a refusal and of the end, and is not named in the replay', async () => {
    const folder = scratch({ 'bot.mjs': bot(`asked === 1 ? 'play' : message.legal[0]`) });
    const { status, stderr } = await folder.run([
      'play',
      ...HAND,
      '--auto',
      'simple',
      '--bots',
      `random,${node('bot.mjs')},random`,
      '--out',
      'a.json',
    ]);
    expect([status, ...jsonLines(stderr)]).toMatchObject([
      0,
      { refused: { code: 'notation' } },
      { events: 52, turn: null },
    ]);
    expect(folder.read('a.json')).not.toContain('exec');
  });

  it.each([
    ['dies', 'exit 3', 'it exited with status 3 before it gave a move'],
    ['stalls', 'echo; sleep 600', 'it gave no move in 1 s'],
    ['talks nonsense', 'while read question; do echo fish; done', 'move 3 (fish) refused'],
  ])('that %s is an error, and the game so far is saved', async (fault, then, problem) => {
    const folder = scratch();
    const program = `exec:echo deal; echo deal; ${then}`;
    const time = fault === 'stalls' ? '1' : '600';
    const args = ['play', 'mod10', '--seed', '42', '--out', 'a.json', '--bot-time', time];
    expect(await folder.call([...args, '--auto', program])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(problem),
    });
    expect(JSON.parse(folder.read('a.json')).events).toEqual(['deal', 'deal']);
  });

  it('may resign, which simulate counts as a loss and a replay does not record', async () => {
    const folder = scratch();
    const program = 'exec:echo deal; echo deal; echo resign';
    const run = async (...args) =>
      JSON.parse((await folder.call([...args, program, '--json'])).stdout);
    expect(await run('simulate', 'mod10', '--seeds', '1..2', '--strategy')).toMatchObject({
      lost: 2,
      meanEvents: 2,
    });
    expect(await run('play', 'mod10', '--seed', '1', '--auto')).toMatchObject({
      outcome: 'playing',
      events: 2,
    });
  });
});
