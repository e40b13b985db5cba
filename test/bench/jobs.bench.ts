// Two jobs against one, and the peak memory of the commands that use worker threads.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeCommand } from './command.js';
import { findFreecellSolver } from './freecell-solver.js';
import { race, report } from './race.js';

const run = (command, ...more) => timeCommand([...command.split(' '), '--quiet', ...more]);

/** By the clock, start-up included. */
function compareJobs(label, command, prefix, count, unit, peer = undefined) {
  const sides = [1, 2].map(
    (jobs) => () => count / run(`${command} --seeds ${prefix}1..${count} --jobs ${jobs}`).seconds,
  );
  if (peer) sides.push(() => peer.dealsPerSecond(count));
  const [one, two, peerRate] = race(sides, 5);
  if (peer) report(peer.name, peerRate, unit);
  report(`${label}, 1 job`, one, unit, peer && `${(peerRate / one).toFixed(1)} times its time`);
  report(`${label}, 2 jobs`, two, unit, `${(two / one).toFixed(2)} times one job (target 1.7)`);
}

const GREEDY = 'simulate mod10 --strategy greedy';
compareJobs('Greedy Mod10', GREEDY, '', 6_000_000, 'games');
compareJobs('Solving FreeCell', 'solve freecell', 'ms:', 32_000, 'deals', findFreecellSolver());

function reportMemory(label, command, ...more) {
  const { megabytes } = run(`${command} --jobs 1`, ...more);
  console.log(`${label.padEnd(40)}${String(megabytes).padStart(12)} MB`);
}

console.log('\nPeak resident memory of the whole process, with one job (a solver: under 1,000 MB)');
reportMemory('Simulating 500,000 games', `${GREEDY} --seeds 1..500000`);
reportMemory('Simulating 5,000,000 games', `${GREEDY} --seeds 1..5000000`);

const HARD_DEAL = '--seeds 25..25 --time-limit 20';
reportMemory('An undecided Yukon deal, 20 s', `solve yukon ${HARD_DEAL}`);

const folder = mkdtempSync(join(tmpdir(), 'cardtape-'));
try {
  const module = join(folder, 'slow-yukon.mjs');
  writeFileSync(
    module,
    `import { defineGame } from 'cardtape';
     import { games } from 'cardtape/games';
     const { fastPath, ...yukon } = games.find(({ id }) => id === 'yukon');
     export default defineGame({ ...yukon, id: 'slow-yukon' });`,
  );
  reportMemory('The same through the machine', `solve slow-yukon ${HARD_DEAL}`, '--module', module);
} finally {
  rmSync(folder, { recursive: true });
}
