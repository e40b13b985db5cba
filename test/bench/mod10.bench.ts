// Greedy Mod10 on the fast path, against the same game in C, each on one core.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mod10 } from '../../dist/machines/index.js';
import { Position } from '../../dist/src/index.js';
import { race, rateOf, report } from './race.js';

const GAMES = 500_000;

const { setup } = Position.start(mod10);
const simulator = mod10.fastPath.simulator(setup, mod10.strategies.greedy);

let played = 0;
let won = 0;
function simulate() {
  for (let game = 0; game < GAMES; game++) {
    if (simulator.play(String(++played), 10_000).outcome === 'won') won++;
  }
  return GAMES;
}

const folder = mkdtempSync(join(tmpdir(), 'cardtape-bench-'));
try {
  const program = join(folder, 'baseline');
  execFileSync('cc', ['-O3', join(import.meta.dirname, 'peers/mod10-baseline.c'), '-o', program]);
  const runBaseline = () =>
    Number(/(\d+) games\/s/.exec(execFileSync(program, [String(GAMES)], { encoding: 'utf8' }))[1]);

  const [baseline, ours] = race([runBaseline, () => rateOf(simulate)]);
  console.log(`Greedy Mod10: ${((100 * won) / played).toFixed(3)}% of ${played} games won`);
  report('C baseline, cc -O3', baseline, 'games');
  report('cardtape', ours, 'games', `${(ours / baseline).toFixed(2)} times`);
} finally {
  rmSync(folder, { recursive: true });
}
