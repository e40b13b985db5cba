import { at } from '../../core/at.js';
import type { Random } from '../../core/random/generator.js';
import { shuffleInPlace } from '../../core/random/shuffle.js';

/** Random swaps for each card, after which an assignment has all but forgotten where it started. */
const SWAPS_A_CARD = 12;

/**
 * Puts items in a random order in which each may lie at its index, or gives nothing if there is
 * none. Every such order is about as likely.
 */
export function assign<T>(
  items: readonly T[],
  mayLieAt: (index: number, item: T) => boolean,
  random: Random,
): T[] | undefined {
  const order = [...items];
  shuffleInPlace(order, random);
  const fits = (index: number, from: number): boolean => mayLieAt(index, at(order, from));
  if (order.every((_, index) => fits(index, index))) return order;

  // A bipartite matching of indices to items, by augmenting paths.
  const holderOf = order.map((_, index): number | undefined =>
    fits(index, index) ? index : undefined,
  );
  function place(index: number, tried: Set<number>): boolean {
    return order.some((_, item) => {
      if (tried.has(item) || !fits(index, item)) return false;
      tried.add(item);
      const holder = holderOf[item];
      if (holder !== undefined && !place(holder, tried)) return false;
      holderOf[item] = index;
      return true;
    });
  }
  const unplaced = [...order.keys()].filter((index) => !fits(index, index));
  if (!unplaced.every((index) => place(index, new Set()))) return undefined;

  const matched = [...order];
  for (const [item, index = item] of holderOf.entries()) matched[index] = at(order, item);
  for (let swaps = SWAPS_A_CARD * matched.length; swaps > 0; swaps--) {
    const [a, b] = [random.below(matched.length), random.below(matched.length)];
    const [first, second] = [at(matched, a), at(matched, b)];
    if (mayLieAt(a, second) && mayLieAt(b, first)) [matched[a], matched[b]] = [second, first];
  }
  return matched;
}
