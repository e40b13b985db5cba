import { expect, it } from 'vitest';
import { SeedOrder } from '../../src/analysis/workers/seed-order.js';

it.each([
  [undefined, '1a 2b 3c 6f 8h'],
  ['?', '1a 2b 3c 4? 5? 6f 7? 8h'],
])('hands results on in the order of their seeds, with %s in the gaps', (missing, all) => {
  const seen = [];
  const order = new SeedOrder<string>(1, (results, first) =>
    seen.push(...results.map((result, index) => `${first + index}${result}`)),
  );
  order.add(8, ['h']);
  order.add(3, ['c']);
  order.add(6, ['f']);
  expect(seen).toEqual([]);
  order.add(1, ['a', 'b']);
  expect(seen.join(' ')).toBe('1a 2b 3c');
  order.close(missing);
  expect(seen.join(' ')).toBe(all);
});
