import { expect, vi } from 'vitest';
import { checkSolution } from '../../src/analysis/solve/solve.js';

/** For a long run: `SOLVER_SCALE=5` tries five times as many games. */
export const SCALE = Number(process.env.SOLVER_SCALE ?? 1);
if (SCALE > 1) vi.setConfig({ testTimeout: 0 });

/** A budget that is measured in work: the solver checks it once in about 1,000 moves. */
export function budgetOf(checks = Infinity, maxBytes = 2 ** 28) {
  let asked = 0;
  return { maxBytes, shouldStop: () => ++asked > checks };
}

export const solverFor = ({ game, setup }) => game.fastPath.solver(setup);

/** Solves a position, and replays any solution through the machine. */
export function checked(solver, position, budget = budgetOf()) {
  const solution = solver.solve(position.context, budget);
  expect(checkSolution(position, solution)).toEqual(solution);
  return solution;
}

export const verdictOf = (solver, position, budget) => checked(solver, position, budget).verdict;
