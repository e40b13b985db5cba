// The patience solver: FreeCell against Freecell Solver, and how much of three games it decides.
import { strictEqual } from 'node:assert';
import { blackHole, freecell, klondike, yukon } from '../../dist/machines/index.js';
import { Position } from '../../dist/src/index.js';
import { findFreecellSolver } from './freecell-solver.js';
import { race, report } from './race.js';

const FREECELL_DEALS = 2000;
const DECIDED_DEALS = 1000;
const SECONDS_A_DEAL = 0.5;
const maxBytes = 512 * 2 ** 20;

const seedsTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** The peer is another process, so both sides are timed by the clock. */
const dealsPerSecond = (work) => () => {
  const start = performance.now();
  work();
  return (1000 * FREECELL_DEALS) / (performance.now() - start);
};

function prepare(game, seeds) {
  const starts = seeds.map((seed) => Position.start(game, { seed }));
  return { starts, solver: game.fastPath.solver(starts[0].setup) };
}

function raceFreecell() {
  const { starts, solver } = prepare(
    freecell,
    seedsTo(FREECELL_DEALS).map((deal) => `ms:${deal}`),
  );
  const ours = dealsPerSecond(() => {
    for (const { context } of starts) {
      strictEqual(solver.solve(context, { maxBytes, shouldStop: () => false }).verdict, 'winnable');
    }
  });

  console.log(`FreeCell ms:1 to ms:${FREECELL_DEALS}, already dealt`);
  const peer = findFreecellSolver();
  const sides = peer ? [ours, () => peer.dealsPerSecond(FREECELL_DEALS)] : [ours];
  const [rate, peerRate] = race(sides, 7);
  if (peer) report(peer.name, peerRate, 'deals');
  report('cardtape', rate, 'deals', peerRate && `${(peerRate / rate).toFixed(1)} times its time`);
}

function decide(game) {
  // The weights were fitted and chosen on other seeds.
  const seeds = seedsTo(DECIDED_DEALS).map((seed) => seed + 5000);
  const { starts, solver } = prepare(game, seeds);
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const { context } of starts) {
    const deadline = performance.now() + 1000 * SECONDS_A_DEAL;
    counts[
      solver.solve(context, { maxBytes, shouldStop: () => performance.now() > deadline }).verdict
    ]++;
  }
  const decided = (100 * (DECIDED_DEALS - counts.unknown)) / DECIDED_DEALS;
  console.log(`${game.name}, seeds ${seeds[0]} to ${seeds.at(-1)}, ${SECONDS_A_DEAL} s a deal`);
  console.log(
    `${decided.toFixed(1)}% decided: ${counts.winnable} winnable, ${counts.unwinnable} unwinnable, ${counts.unknown} unknown`,
  );
}

raceFreecell();
for (const game of [klondike, blackHole, yukon]) decide(game);
