// Fits the weights by which quick play rates a game like Klondike, and rewrites
// machines/patience/players/quick/prospect-weights.ts: `npx tsx test/bench/fit-prospects.ts`.
// It starts from zeros and counts its work, so every run gives the same file.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { klondike } from '../../machines/index.js';
import { deal } from '../../machines/patience/deal.js';
import { TABLES, WEIGHT_SCALE } from '../../machines/patience/players/quick/prospects.js';
import { QuickPlayer } from '../../machines/patience/players/quick/quick-player.js';
import { makeCard } from '../../src/core/cards/card.js';
import { orderForSeed } from '../../src/game/dealing/deal.js';
import { Position } from '../../src/index.js';

const FILE = join(import.meta.dirname, '../../machines/patience/players/quick/prospect-weights.ts');

const FIRST_SEED = 1_000_001;
const GAMES = 80_000;
const GAMES_A_REPORT = 10_000;

/** The size of a weight's first steps. They shrink as it is used, and to nothing by the last game. */
const LEARNING_RATE = 0.04;
/** How far a position's target rests on what came later, and not on the next estimate: TD's λ. */
const HINDSIGHT = 0.6;

/** The tables of `TABLES`, filled in order. */
function tablesOf(weightAt) {
  let next = 0;
  const tableOf = ([rows, columns]) =>
    Array.from({ length: rows }, () => Array.from({ length: columns }, () => weightAt(next++)));
  return Object.fromEntries(Object.entries(TABLES).map(([name, shape]) => [name, tableOf(shape)]));
}

const { setup } = Position.start(klondike);
const book = klondike.fastPath.rulebook(setup);
const pack = klondike.pack(setup.options);
const player = new QuickPlayer(
  book,
  tablesOf(() => 0),
);
const { prospects, board } = player;
const { weights } = prospects;

/** Plays a seed until every card is face up, which counts as a win. It lists the positions chosen. */
function play(seed) {
  const cards = orderForSeed(pack, seed).map((face, key) => makeCard(face, key));
  player.start(deal(book.plan, cards, seed));
  player.seeStock();
  player.settle();
  const chosen = [];
  while (player.hasUnseen) {
    const [best] = player.choices();
    if (!best) return { chosen, result: 0 };
    board.state.set(best.state);
    const chance = prospects.chance();
    chosen.push({ chance, terms: prospects.terms.slice(0, prospects.termCount) });
    player.take(best);
  }
  return { chosen, result: 1 };
}

const squaredErrors = weights.map(() => 1);

/** Temporal-difference learning, with AdaGrad's steps: each estimate moves towards those after it. */
function learn({ chosen, result }, rate) {
  let target = result;
  for (const { chance, terms } of chosen.toReversed()) {
    const error = chance - target;
    for (const term of terms) {
      squaredErrors[term] += error * error;
      weights[term] += (rate * error) / Math.sqrt(squaredErrors[term]);
    }
    target = HINDSIGHT * target + (1 - HINDSIGHT) * chance;
  }
}

for (let played = 0, won = 0; played < GAMES;) {
  const game = play(String(FIRST_SEED + played));
  learn(game, LEARNING_RATE * (1 - played / GAMES));
  won += game.result;
  if (++played % GAMES_A_REPORT > 0) continue;
  console.log(`${played} games: every card turned up in ${won} of the last ${GAMES_A_REPORT}`);
  won = 0;
}

const fitted = tablesOf((index) => Math.round(WEIGHT_SCALE * weights[index]));
const source = `// Written by test/bench/fit-prospects.ts, from Klondike's seeds ${FIRST_SEED} to ${FIRST_SEED + GAMES - 1}.
import type { ProspectWeights } from './prospects.js';

export const PROSPECT_WEIGHTS: ProspectWeights = ${JSON.stringify(fitted)};
`;
writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
