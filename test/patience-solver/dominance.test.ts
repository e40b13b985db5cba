// The prunings need more cards to matter than the machine can search, so here the solver is held
// to itself without them. machine.test.ts holds both to the machine.
import { expect, test } from 'vitest';
import { makeRulebook, withoutHomeOrder } from '../../machines/patience/fast/rules/rulebook.js';
import { makeSolver } from '../../machines/patience/fast/solver.js';
import { planOf } from '../../machines/patience/plan.js';
import { Position } from '../../src/index.js';
import { scramble, wander } from './positions.js';
import { smallGame } from './small-games.js';
import { budgetOf, SCALE } from './support.js';

const DEALS = 12;
const CHECKS = 10;

function searchOf(book) {
  const solver = makeSolver(() => book);
  return ({ context }, checks) => solver.solve(context, budgetOf(checks)).verdict;
}

test.each([
  ['safe moves', 'suits', 30],
  ['safe moves where runs need room', 'room', 20],
  ['twins, the relaxed game and wanted cards', 'swaps', 80],
  ['deadlocks', 'lifts any', 30],
  ['deadlocks in suits that stay in the tableau', 'suits in piles', 20],
  ['safe moves with two packs', 'two packs', 30],
  ['safe moves beside a reserve', 'reserves', 20],
  ['safe moves once no space fills itself', 'filled spaces', 30],
  ['safe moves after the last reshuffle', 'reshuffles', 20],
  ['twins and wanted cards beside a reserve', 'swaps and a reserve', 60],
  ['twins where the reserve fills spaces', 'swaps and filled spaces', 40],
])('%s change no verdict', (_, family, games) => {
  const met = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let seed = 1; seed <= games * SCALE; seed++) {
    const { game, table } = smallGame(family, seed, [4 + (seed % 4), 4]);
    const { rules, options } = Position.start(game, { seed }).setup;
    const book = makeRulebook(planOf(table), game.pack(options), rules);
    const quick = searchOf(book);
    const plain = searchOf(withoutHomeOrder(book));
    for (let deal = 1; deal <= DEALS; deal++) {
      const position = (deal % 3 === 0 ? scramble : wander)(game, `${seed}/${deal}`);
      const expected = plain(position, CHECKS);
      const found = expected === 'unknown' ? expected : quick(position, 2 * CHECKS);
      met[found]++;
      if (found !== 'unknown') expect(found, `deal ${seed}/${deal}`).toBe(expected);
    }
  }
  expect(met.winnable).toBeGreaterThan(30);
  expect(met.unwinnable).toBeGreaterThan(30);
});
