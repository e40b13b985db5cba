import type { FastPath } from '../../../src/game/fast-path.js';
import { greedy } from '../greedy.js';
import { memory } from '../memory/index.js';
import type { Mod10Context, Mod10Move, Mod10Options, Mod10Rules } from '../model.js';
import { Mover } from '../search/board.js';
import { tripletsOf } from '../search/triplets.js';
import { GreedySimulator } from './greedy-simulator.js';
import { MemorySimulator } from './memory-simulator.js';
import { makeSolver } from './solver.js';

/** Mod10 on typed arrays, with its triplet rule as a table. */
export const fastPath: FastPath<Mod10Context, Mod10Move, Mod10Options, Mod10Rules> = {
  simulator({ options, rules }, strategy) {
    if (strategy !== greedy && strategy !== memory) return undefined;
    const triplets = tripletsOf(rules.triplet);
    if (triplets.reads === 'keys') return undefined;
    if (strategy === memory) return new MemorySimulator(new Mover(options, triplets));
    return triplets.reads === 'values' ? new GreedySimulator(options, triplets) : undefined;
  },
  solver({ options, rules }) {
    const triplets = tripletsOf(rules.triplet);
    return triplets.reads === 'keys' ? undefined : makeSolver(options, triplets);
  },
};
