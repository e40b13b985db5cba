import { Generator } from '../core/random/generator.js';
import type { Deal } from '../game/dealing/deal.js';

/**
 * The stream of random numbers that seat 1's strategy gets from a seed; each later seat has the one
 * below. Shuffles count up from stream 0, so no game reaches it.
 */
export const STRATEGY_STREAM = 2 ** 31 - 1;

/** The random numbers of a seat's strategy, as a generator's state. The seed itself stays with the dealer. */
export const luckOf = (deal: Deal, seat: number): number[] =>
  new Generator('seed' in deal ? deal.seed : deal.deck, STRATEGY_STREAM + 1 - seat).state;
