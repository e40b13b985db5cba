// Basic strategy on the fast path, against the same shoes through the machine, each on one core.
import { blackjack } from '../../dist/machines/index.js';
import { autoplay, Cursor, Position, Recording } from '../../dist/src/index.js';
import { race, rateOf, report } from './race.js';

const { setup } = Position.start(blackjack);
const fastPath = blackjack.fastPath;

function onFastPath(strategy) {
  const simulator = fastPath.simulator(setup, blackjack.strategies[strategy]);
  return (seed) => simulator.play(seed, 10_000);
}

function onMachine(seed) {
  const recording = new Recording(blackjack, { seed });
  autoplay(new Cursor(recording), 'basic');
  return recording.summary();
}

const runner = (play, shoes) => () =>
  rateOf(() => {
    let rounds = 0;
    for (let seed = 1; seed <= shoes; seed++) rounds += play(String(seed)).stats.rounds;
    return rounds;
  });

const [machine, fast, counting] = race([
  runner(onMachine, 20),
  runner(onFastPath('basic'), 100_000),
  runner(onFastPath('hi-lo'), 100_000),
]);
console.log('Blackjack, six packs, basic strategy');
report('through the machine', machine, 'rounds');
report('fast path', fast, 'rounds', `a billion in ${Math.round(1e9 / fast)} s`);
report(
  'hi-lo, a counting strategy',
  counting,
  'rounds',
  `${(fast / counting).toFixed(1)} times the time of basic`,
);
