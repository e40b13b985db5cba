import { execFileSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { scratch, startCardtape } from '../support/cli.js';
import { inTerminal } from './terminal.js';

/** Starts a child, and leaves both their ids in the file `ids`. Neither heeds a polite signal. */
const STUBBORN = `trap '' INT TERM HUP; sleep 600 & echo $$ $! >> ids`;

/** Makes these moves, and then thinks for ever. */
const thinker = (...moves) =>
  [...moves.map((move) => `read question; echo ${move}`), 'read question', STUBBORN]
    .concat('echo thinking >&2', 'wait')
    .join('\n');

const BOT = ['exec:sh bot.sh', '--bot-time', '600'];

/** The bots' processes that still run. One that has ended is a zombie until it is reaped. */
function survivors(folder) {
  const ids = folder.read('ids').trim().split(/\s+/);
  return String(execFileSync('ps', ['-A', '-o', 'pid=,stat=']))
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([id, state]) => ids.includes(id) && !state.startsWith('Z'));
}

async function signalled(folder, args, signal, bots = 1) {
  const { child, output, finished } = startCardtape(args, { cwd: folder.dir });
  await expect.poll(() => output.stderr.match(/thinking/g) ?? []).toHaveLength(bots);
  child.kill(signal);
  const result = await finished;
  await expect.poll(() => survivors(folder)).toEqual([]);
  return result;
}

describe('a signal while an exec: bot thinks', () => {
  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('%s stops play, saves the game, and leaves no process', async (signal, status) => {
    const folder = scratch({ 'bot.sh': thinker('deal', 'deal') });
    const args = ['play', 'mod10', '--seed', '42', '--out', 'g.json', '--auto', ...BOT];
    expect(await signalled(folder, args, signal)).toMatchObject({ status });
    expect(JSON.parse(folder.read('g.json')).events).toEqual(['deal', 'deal']);
  });

  it.each([
    ['simulate mod10', 'SIGINT', 130],
    ['simulate mod10', 'SIGTERM', 143],
    ['compare mod10 --strategy greedy', 'SIGHUP', 129],
  ])('stops %s on %s, and leaves no process of any job', async (command, signal, status) => {
    const folder = scratch({ 'bot.sh': thinker('deal') });
    const args = [...`${command} --seeds 1..99 --jobs 2 --quiet --strategy`.split(' '), ...BOT];
    expect(await signalled(folder, args, signal, 2)).toMatchObject({
      status,
      stderr: expect.stringContaining('Stopped after 0 of 99'),
    });
  });

  it('is heard as Ctrl-C at the prompt', async () => {
    const folder = scratch({ 'bot.sh': thinker() });
    const args = ['play', 'gin-rummy', '--seed', '1', '--out', 'g.json', '--bots', ...BOT];
    const terminal = await inTerminal(args, { cwd: folder.dir });
    void terminal.endWith('pass\r');
    await expect.poll(() => terminal.output.stdout).toContain('thinking');
    expect((await terminal.endWith('\x03')).status).toBe(130);
    await expect.poll(() => survivors(folder)).toEqual([]);
    expect(JSON.parse(folder.read('g.json')).events).toEqual(['pass']);
  });
});

describe('an exec: bot that gives no move', () => {
  it.each([
    ['prints blank lines', "yes '' 2>&-", 'it printed 1000 blank lines, and no move'],
    ['prints one endless line', 'cat /dev/zero 2>&-', 'too large: cardtape reads at most 32 MB'],
    ['exits, while its child has its output', 'exit 3', 'it exited with status 3'],
  ])('is ended with its children if it %s', async (_, script, problem) => {
    const folder = scratch({ 'bot.sh': `${STUBBORN}\n${script}` });
    expect(await folder.call(['play', 'mod10', '--seed', '1', '--auto', ...BOT])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`strategy exec:sh bot.sh: ${problem}`),
    });
    await expect.poll(() => survivors(folder)).toEqual([]);
  });
});
