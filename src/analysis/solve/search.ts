import type { BuiltGame } from '../../engine/build-game.js';
import type { Budget, Solution } from '../../game/fast-path.js';
import type { Sample } from '../../game/strategy.js';
import { fastPathOf } from '../fast-path.js';
import { searchMachine } from './machine-search.js';

export const DEFAULT_MAX_BYTES = 512 * 2 ** 20;

function winsBy(from: Sample, moves: readonly string[]): boolean {
  let position = from;
  for (const move of moves) {
    const tried = position.try(move);
    if (!tried.accepted) return false;
    ({ position } = tried);
  }
  return position.outcome === 'won';
}

/** Decides a position with every card known: by the game's solver if it has one, and else on its machine. */
export function search(built: BuiltGame, position: Sample, budget: Budget): Solution {
  if (position.outcome === 'won') return { verdict: 'winnable', moves: [] };
  if (position.outcome !== 'playing') return { verdict: 'unwinnable' };
  const { solver, isExact } = fastPathOf(built);
  const solution = solver?.solve(position.context, budget);
  if (solution && isExact) return solution;
  // The solver of a game that this one only resembles may propose a win, but cannot rule one out.
  if (solution?.verdict === 'winnable' && winsBy(position, solution.moves)) return solution;
  return searchMachine(built.game, built, position, budget);
}
