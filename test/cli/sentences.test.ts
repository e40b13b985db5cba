import { describe, expect, it } from 'vitest';
import { callCardtape, scratch } from '../support/cli.js';

const solutionOf = async (deal) => (await callCardtape(['solve', ...deal, '--moves'])).stdout;

describe('what solve --moves prints', () => {
  it.each([
    'freecell --seed 1',
    'freecell --seed ms:617',
    'klondike --seed 1',
    'pyramid --seed 3',
    'blackjack --seed 2',
  ])('wins %s from a pipe', async (line) => {
    const deal = line.split(' ');
    const input = await solutionOf(deal);
    const { status, stdout } = await callCardtape(['play', ...deal, '--json'], { input });
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      outcome: 'won',
      events: input.trim().split('\n').length - 1,
    });
  });

  it('is refused on another deal', async () => {
    const input = await solutionOf(['freecell', '--seed', '1']);
    expect(await callCardtape(['play', 'freecell', '--seed', '2'], { input })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/line 2: move 1 .* refused/),
    });
  });

  it('is sent on by import, to solve --out or play', async () => {
    const input = await solutionOf(['freecell', '--seed', '1']);
    const args = ['import', '-', '--game', 'freecell', '--seed', '1', '--out', 'a.json'];
    expect(await scratch().call(args, { input })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/solve --out, or run: cardtape play freecell/),
    });
  });
});
