import { expect, it } from 'vitest';
import { describeComparison } from '../../src/analysis/compare/comparison-wording.js';

const comparison = {
  games: 3000,
  strategies: [
    { name: 'a', mean: 0.02333 },
    { name: 'b', mean: 0.01 },
  ],
  difference: 0.01333,
  interval: [0.0101, 0.01656],
};

it.each([
  ['shares as percentages', undefined, ['2.33%', '1.00%', '1.33%'], '1.01% to 1.66%'],
  ['scores as they are', 'simple', ['0.02333', '0.01', '0.01333'], '0.0101 to 0.01656'],
])('writes %s', (_, bots, rates, interval) => {
  const { rows } = describeComparison({ ...comparison, bots });
  expect(rows.map(({ rate }) => rate)).toEqual(rates);
  expect(rows.at(-1).interval).toBe(interval);
});
