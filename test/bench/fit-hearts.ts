// Fits the weights of Hearts' rules of thumb, and prints them: `npx tsx test/bench/fit-hearts.ts`.
// One seat tries other weights, against seats that follow the present ones or play at random.
import { hearts } from '../../machines/index.js';
import { evaluator } from '../../machines/tricks/evaluator.js';
import { score } from '../../machines/tricks/hearts/index.js';
import { habitsWith } from '../../machines/tricks/hearts/simple.js';
import { WEIGHTS } from '../../machines/tricks/hearts/weights.js';
import { leadOf, meanOf } from '../../src/analysis/evaluator/evaluation.js';
import { Generator } from '../../src/core/random/generator.js';
import { Position } from '../../src/index.js';

const ROUNDS = Number(process.argv[2] ?? 4);
const HANDS = 5000;
const SEAT = 1;
const options = { pass: 'none', hands: 1 };

/** Each round has deals of its own, `fit-R-N`, so that no weight can fit one set's luck for long. */
const dealsOf = (round) =>
  Array.from({ length: HANDS }, (_, number) =>
    Position.start(hearts, { seed: `fit-${round}-${number}`, options }).forSeat(SEAT),
  );

function pointsWith(weights, deals) {
  const [tried, usual] = [weights, WEIGHTS].map(habitsWith);
  const play = (table, rules) => (table.seat === SEAT ? tried : usual).play(table, rules);
  const { playOut } = evaluator(deals[0].setup, { ...usual, play }, { score });
  return deals.map(
    (deal, number) => playOut(deal, ['play 2C'], new Generator('fit', number)).scores[SEAT - 1],
  );
}

let weights = { ...WEIGHTS };
for (let round = 1; round <= ROUNDS; round++) {
  const deals = dealsOf(round);
  let points = pointsWith(weights, deals);
  const before = meanOf(points).mean;
  for (const name of Object.keys(weights)) {
    const step = Math.max(0.5 * Math.abs(weights[name]), name.match(/Relief|Length/) ? 0.04 : 0.5);
    for (const change of [step, -step]) {
      const tried = { ...weights, [name]: Number((weights[name] + change).toPrecision(2)) };
      const theirs = pointsWith(tried, deals);
      const { mean, error } = leadOf(points, theirs);
      if (mean <= error) continue;
      [weights, points] = [tried, theirs];
      break;
    }
  }
  console.log(`Round ${round}: from ${before} to ${meanOf(points).mean} points a hand`);
  console.log(JSON.stringify(weights));
}
