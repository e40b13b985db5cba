// The solver against Solvitaire's verdicts on 30 decks of each game.
import { expect, test } from 'vitest';
import { Position } from '../../src/index.js';
import { catalogue, readFixture } from '../support/games.js';
import { budgetOf, SCALE, solverFor, verdictOf } from './support.js';

/** About 20,000 moves a deal. */
const CHECKS = 20 * SCALE;

/** Solvitaire calls this deck of Simple Simon unwinnable, and the machine accepts a win. */
const WON_AFTER_ALL = '3D 7S TH 3S 5C 9S 2D QS';

const decided = readFixture('reference/patiences.tsv')
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'))
  .filter(([, , verdict]) => verdict !== 'unknown');

test.each([...new Set(decided.map(([id]) => id))])('%s gets the same verdicts', (id) => {
  const game = catalogue.find(id);
  const solver = solverFor(Position.start(game, { seed: 1 }));
  let agreed = 0;
  for (const [, deck, theirs] of decided.filter(([each]) => each === id)) {
    const start = Position.start(game, { deck });
    const isOverruled = deck.startsWith(WON_AFTER_ALL);
    const expected = isOverruled ? 'winnable' : theirs;
    // Replaying through the machine is slow, so only some verdicts are held to it.
    const verdict =
      agreed < 2 || isOverruled
        ? verdictOf(solver, start, budgetOf(CHECKS))
        : solver.solve(start.context, budgetOf(CHECKS)).verdict;
    if (verdict === 'unknown') continue;
    expect(verdict, deck).toBe(expected);
    agreed++;
  }
  expect(agreed).toBeGreaterThan(0);
});
