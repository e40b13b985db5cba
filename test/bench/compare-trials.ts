// Compares ways of choosing a move in Klondike by short trials, for the settings of
// machines/patience/players/quick/trials.ts: `npx tsx test/bench/compare-trials.ts`.
// At one position of each seed, every choice is played out in the same orders of the unseen cards. A
// setting picks a choice by some of those orders, and is scored by its results in the others.
import { klondike } from '../../machines/index.js';
import { QuickPlayer } from '../../machines/patience/players/quick/quick-player.js';
import { blend, chancesAfter } from '../../machines/patience/players/quick/trials.js';
import { bestOf, sumOf } from '../../src/core/lists.js';
import { Generator } from '../../src/core/random/generator.js';
import { shuffleInPlace } from '../../src/core/random/shuffle.js';
import { Position } from '../../src/index.js';

const [FIRST_SEED, LAST_SEED] = [2000, 2399];
const CHOICES = 4;
const ORDERS = 48;
const LATEST_POSITION = 12;

const player = new QuickPlayer(klondike.fastPath.rulebook(Position.start(klondike).setup));
const { prospects } = player;

/** For each choice at a position of this seed, its chances in each order. */
function trialsOf(seed) {
  const random = new Generator(String(seed));
  player.start(Position.start(klondike, { seed }).context);
  player.seeStock();
  player.settle();
  for (let left = random.below(LATEST_POSITION); left > 0; left--) {
    const [best] = player.choices();
    if (best) player.take(best);
  }
  const order = prospects.standings.unseen;
  const choices = player
    .choices({ toTurn: 30, toDraw: 30, most: 300 })
    .slice(0, CHOICES)
    .map(({ state, draw }) => ({ state: state.slice(), draw, trials: [] }));
  for (let tried = 0; tried < ORDERS && choices.length > 1; tried++) {
    shuffleInPlace(order, random);
    for (const choice of choices)
      choice.trials.push(chancesAfter(player, prospects, choice, order, Infinity));
  }
  return choices.map(({ trials }) => trials);
}

/** How much more often the choice that a setting picks succeeds than the first, in percentage points. */
function gainOf(choices, orders, depth, fading) {
  const scoreOf = (trials) =>
    sumOf(trials.slice(0, orders).map((chances) => blend(chances.slice(0, depth), fading)));
  const successesOf = (trials) => sumOf(trials.slice(orders).map((chances) => chances.at(-1)));
  const lead = successesOf(bestOf(choices, scoreOf)) - successesOf(choices[0]);
  return (100 * lead) / (ORDERS - orders);
}

const positions = Array.from({ length: LAST_SEED - FIRST_SEED + 1 }, (_, index) =>
  trialsOf(FIRST_SEED + index),
).filter((choices) => choices.length > 1);

const meanGain = (...setting) =>
  (sumOf(positions.map((choices) => gainOf(choices, ...setting))) / positions.length).toFixed(2);

console.table(
  [1, 3, 8, Infinity].flatMap((depth) =>
    [0.8, 0.9, 1].map((fading) => ({
      depth,
      fading,
      'gain from 8 orders': meanGain(8, depth, fading),
      'gain from 24 orders': meanGain(24, depth, fading),
    })),
  ),
);
