import { strictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';

const PROGRAM = 'freecell-solver-range-parallel-solve';

const run = (last) => spawnSync(PROGRAM, ['1', `${last}`, `${last}`, '-l', 'lg']);

/** Freecell Solver's rate on Microsoft's first deals, by the clock. */
function dealsPerSecond(deals) {
  const start = performance.now();
  strictEqual(run(deals).status, 0);
  return (1000 * deals) / (performance.now() - start);
}

/** The peer, or `undefined` if it is not installed. */
export function findFreecellSolver() {
  if (!run(1).error) return { name: 'Freecell Solver, -l lg', dealsPerSecond };
  console.log(`No peer: ${PROGRAM} is not installed (Debian: freecell-solver-bin).`);
  return undefined;
}
