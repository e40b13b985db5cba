// Fits the weights of the patience solver's heuristic to one game, by seeded hill climbing:
// `npm run fit-weights -- freecell --seeds 1..200`. docs/patience-solver.md explains the method.
import { Command, InvalidArgumentError } from 'commander';
import { games } from '../../machines/index.js';
import { weightsFor } from '../../machines/patience/fast/heuristic/families.js';
import { discardGroups } from '../../machines/patience/fast/search/discard/groups.js';
import { makeSearch } from '../../machines/patience/fast/search/make-search.js';
import { GaveUp, WorkMeter } from '../../machines/patience/fast/work-meter.js';
import { countSeeds, parseSeedRange, seedCounter } from '../../src/analysis/stats/seed-range.js';
import { Generator } from '../../src/core/random/generator.js';
import { CardtapeError, Position, RANKS } from '../../src/index.js';

/** The work of deciding each deal, in positions. A deal that reaches the limit counts as the limit. */
function measure(books, weights, deals, limit) {
  const budget = { maxBytes: 2 ** 29, shouldStop: () => meter.tried >= limit };
  const meter = new WorkMeter(budget);
  const searches = new Map();
  const totals = { positions: 0, undecided: 0, wins: 0, moves: 0 };
  for (const deal of deals) {
    const { base } = deal;
    if (!searches.has(base)) searches.set(base, makeSearch(books.get(base), weights, meter));
    meter.restart(budget);
    try {
      const line = searches.get(base)(deal);
      totals.positions += Math.min(meter.tried, limit);
      totals.wins += line ? 1 : 0;
      totals.moves += line?.length ?? 0;
    } catch (error) {
      if (!(error instanceof GaveUp)) throw error;
      totals.positions += limit;
      totals.undecided++;
    }
  }
  const { positions, undecided, wins, moves } = totals;
  return {
    positions: Math.round(positions / deals.length),
    undecided,
    'moves in a win': Math.round(moves / Math.max(wins, 1)),
  };
}

/** Moves one to three weights up or down, each by at most half its size, or by 2 if that is more. */
function mutate(weights, random) {
  const names = Object.keys(weights);
  const changed = { ...weights };
  for (let left = 1 + random.below(3); left > 0; left--) {
    const name = names[random.below(names.length)];
    const step = 1 + random.below(Math.max(2, changed[name] >> 1));
    changed[name] = Math.max(0, changed[name] + (random.below(2) === 0 ? step : -step));
  }
  return changed;
}

function dealsOf(game, options, range) {
  const nextSeed = seedCounter(range);
  const deal = () => Position.start(game, { seed: nextSeed(), options }).context;
  return Array.from({ length: countSeeds(range) }, deal);
}

function fit(id, { seeds, set = [], steps, limit, searchSeed }) {
  const game = games.find((each) => each.id === id);
  if (!game) program.error(`There is no game "${id}".`);
  const options = Object.fromEntries(set.map((pair) => pair.split('=')));
  const { setup } = Position.start(game, { options });
  const { fastPath } = game;
  const book = fastPath?.rulebook?.(setup);
  if (!book || discardGroups(book) || book.plan.table.tableau.grid)
    program.error(`The solver of ${id} uses no weights.`);
  const books = new Map(
    [undefined, ...RANKS].map((base) => [base, fastPath.rulebook(setup, base)]),
  );

  const range = parseSeedRange(seeds);
  const training = dealsOf(game, options, range);
  const random = new Generator(searchSeed);
  const current = weightsFor(book);
  const before = measure(books, current, training, limit);
  let best = { weights: current, result: before };
  for (let step = 1; step <= steps; step++) {
    const weights = mutate(best.weights, random);
    const result = measure(books, weights, training, limit);
    if (result.positions >= best.result.positions) continue;
    best = { weights, result };
    console.error(`Step ${step}: ${result.positions} positions a deal`);
  }

  // A fit always flatters the deals that it was made on, so the next seeds are the real test.
  const next = { ...range, first: range.last + 1, last: range.last + training.length };
  const heldOut = dealsOf(game, options, next);
  console.log(best.weights);
  console.table({
    'current weights, training deals': before,
    'fitted weights, training deals': best.result,
    'current weights, held-out deals': measure(books, current, heldOut, limit),
    'fitted weights, held-out deals': measure(books, best.weights, heldOut, limit),
  });
}

function count(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

const program = new Command('fit-weights')
  .argument('<game>', 'the id of a built-in patience')
  .option('--seeds <range>', 'the deals to fit to', '1..200')
  .option('--set <option=value...>', "the game's options")
  .option('--steps <n>', 'how many changes to try', count, 200)
  .option('--limit <n>', 'the most positions for one deal', count, 100_000)
  .option('--search-seed <text>', 'seeds the choice of changes', '1')
  .action(fit);

try {
  program.parse();
} catch (error) {
  if (!(error instanceof CardtapeError)) throw error;
  program.error(error.message);
}
