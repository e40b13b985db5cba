// The relaxed games start only after more work than a small game takes, so here they are run alone.
import { describe, expect, test } from 'vitest';
import { klondike } from '../../machines/index.js';
import { weightsFor } from '../../machines/patience/fast/heuristic/families.js';
import { withOpenStock } from '../../machines/patience/fast/position/open-cards.js';
import { makeRulebook, withoutHomeOrder } from '../../machines/patience/fast/rules/rulebook.js';
import { BestFirstSearch, PAUSED } from '../../machines/patience/fast/search/best-first.js';
import { Nogoods } from '../../machines/patience/fast/search/relaxed/nogoods.js';
import { findTwins } from '../../machines/patience/fast/search/relaxed/twins.js';
import { BoardSpace } from '../../machines/patience/fast/search/spaces/board-space.js';
import { WorkMeter } from '../../machines/patience/fast/work-meter.js';
import { planOf } from '../../machines/patience/plan.js';
import { Position } from '../../src/index.js';
import { scramble, wander } from './positions.js';
import { smallGame } from './small-games.js';
import { budgetOf, SCALE, solverFor, verdictOf } from './support.js';

const DEALS = 12;

function searchOf(book) {
  const meter = new WorkMeter(budgetOf());
  const search = new BestFirstSearch(new BoardSpace(book, weightsFor(book), meter), meter);
  return (context, moves) => {
    search.start(context);
    const line = search.advance(moves);
    return line === PAUSED ? 'unknown' : line ? 'winnable' : 'unwinnable';
  };
}

describe('an open stock', () => {
  test.each([
    ['open stock', 40],
    ['open stock and a reserve', 30],
    ['swaps', 80],
    ['swaps and a reserve', 40],
    ['swaps and filled spaces', 40],
  ])('loses no game of the family "%s" that can be won', (family, games) => {
    const met = { winnable: 0, unwinnable: 0, unknown: 0 };
    for (let seed = 1; seed <= games * SCALE; seed++) {
      const { game, table } = smallGame(family, seed, [4 + (seed % 4), 4]);
      const { rules, options } = Position.start(game, { seed }).setup;
      const book = makeRulebook(planOf(table), game.pack(options), rules);
      if (!book.stockOpens) continue;
      const isExact = table.stock.draw === 1 && table.stock.redeals === 'unlimited';
      const [plain, relaxed] = [withoutHomeOrder(book), book].map(searchOf);
      for (let deal = 1; deal <= DEALS; deal++) {
        const { context } = (deal % 3 === 0 ? scramble : wander)(game, `${seed}/${deal}`);
        const expected = plain(context, 10_000);
        if (expected === 'unknown') continue;
        for (const kept of [0, 1 + (deal % 6)]) {
          const found = relaxed(withOpenStock(context, kept), 20_000);
          met[found]++;
          if (found !== 'unknown' && (isExact || expected === 'winnable'))
            expect(found, `deal ${seed}/${deal}, ${kept} kept`).toBe(expected);
        }
      }
    }
    expect(met.winnable).toBeGreaterThan(30);
    expect(met.unwinnable).toBeGreaterThan(30);
  });

  test('with its first cards closed proves a loss that takes the real game millions of moves', () => {
    const position = Position.start(klondike, { seed: 239 });
    expect(verdictOf(solverFor(position), position, budgetOf(100))).toBe('unwinnable');
  });
});

describe('nogoods', () => {
  test.each([
    [382, 'unwinnable'],
    [860, 'winnable'],
  ])('decide Klondike %i, which takes a million moves without them', (seed, verdict) => {
    const position = Position.start(klondike, { seed });
    expect(verdictOf(solverFor(position), position, budgetOf(100))).toBe(verdict);
  });

  test('call no position of a win lost, and some that are a move away from one', () => {
    const book = klondike.fastPath.rulebook(Position.start(klondike, { seed: 1 }).setup);
    const meter = new WorkMeter(budgetOf());
    const space = new BoardSpace(book, weightsFor(book), meter);
    const search = new BestFirstSearch(space, meter);
    const [eager, idle] = [meter, new WorkMeter(budgetOf())].map(
      (each) => new Nogoods(space.position, findTwins(book), each),
    );
    const isLostOnceTaught = () => {
      // So much work makes a lesson due.
      meter.tried += 1e6;
      return eager.isLost();
    };
    let learnt = 0;
    for (let seed = 1; seed <= 60 * SCALE; seed++) {
      const { context } = Position.start(klondike, { seed });
      search.start(context);
      const line = search.advance(20_000);
      if (!Array.isArray(line)) continue;
      space.start(context);
      for (const nogoods of [eager, idle]) nogoods.start();
      for (const move of line) {
        const count = space.expand();
        for (let index = 0; index < count; index++) {
          space.position.play(space.moves.at(index));
          if (isLostOnceTaught() && !idle.isLost()) learnt++;
          space.undo();
        }
        space.position.play(move);
        expect(isLostOnceTaught(), `seed ${seed}`).toBe(false);
      }
    }
    expect(learnt).toBeGreaterThan(10);
  });
});
