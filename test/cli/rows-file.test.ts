import { expect, it } from 'vitest';
import { RowsFile } from '../../src/cli/analysis/rows-file.js';
import { scratch } from '../support/cli.js';

/** The CSV file of games with these stats, which arrive in these shares. */
function csvOf(...shares) {
  const folder = scratch();
  const file = new RowsFile(folder.path('r.csv'), { first: 1, last: shares.flat().length });
  let next = 1;
  for (const share of shares) {
    const range = { first: next, last: next + share.length - 1 };
    file.add(
      range,
      share.map((stats) => ({ seed: String(next++), outcome: 'won', events: 9, stats })),
    );
  }
  file.close();
  return folder.read('r.csv');
}

it('has a column for a stat that only later games have', () => {
  expect(csvOf([{ 'a\n"é"': 1 }], [{ '♥': 2, '=c': 3 }], [{}, { d: 4, '♥': 5 }])).toBe(
    `seed,outcome,events,"a\n""é""",♥,'=c,d\n1,won,9,1,,,\n2,won,9,,2,3,\n3,won,9,,,,\n4,won,9,,5,,4\n`,
  );
});

it('has that column when simulate writes it', async () => {
  const folder = scratch({
    'm.mjs': `import { defineGame } from 'cardtape';
      import { mod10 } from 'cardtape/games';
      const stats = (view) => (view.outcome === 'won' ? { lucky: 1 } : {});
      export default defineGame({ ...mod10, stats });`,
  });
  const line =
    'simulate mod10 --module m.mjs --seeds 51..52 --strategy greedy --jobs 1 --rows r.csv';
  await folder.call(line.split(' '));
  expect(folder.read('r.csv')).toMatch(
    /^seed,outcome,events,lucky\n\d+,lost,\d+,\n\d+,won,\d+,1\n$/,
  );
});

it('is the same however the games are shared out, in a long file too', () => {
  const early = Array(10_000).fill({ a: 1 });
  expect(csvOf(early, [{ b: 2 }])).toBe(csvOf([...early, { b: 2 }]));
});
