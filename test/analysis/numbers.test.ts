import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { winnableInterval } from '../../src/analysis/solve/solve-seeds.js';
import { addDecimals, ExactSum } from '../../src/analysis/stats/exact-sum.js';
import { around, ratioInterval, wilsonInterval } from '../../src/analysis/stats/interval.js';
import { binOf, binWidthAt, startOfBin } from '../../src/analysis/stats/lengths.js';
import { parseSeedRange, seedCounter } from '../../src/analysis/stats/seed-range.js';
import { formatInterval } from '../../src/analysis/stats/figures.js';
import { Pace } from '../../src/analysis/workers/pace.js';
import { shareSeeds } from '../../src/analysis/workers/share-seeds.js';
import { CardtapeError, limits } from '../../src/index.js';

describe('a range of seeds', () => {
  it.each([
    ['1..1000', '', 1, 1000],
    ['0..0', '', 0, 0],
    [' 1 .. 1,000,000 ', '', 1, 1e6],
    ['1..1_000', '', 1, 1000],
    ['ms:1..32000', 'ms:', 1, 32000],
    ['MS:1..ms:20', 'ms:', 1, 20],
    ['run2-10..12', 'run2-', 10, 12],
    ['1..999999999999999', '', 1, 1e15 - 1],
  ])('reads %j', (text, prefix, first, last) => {
    expect(parseSeedRange(text)).toEqual({ prefix, first, last });
  });

  it.each([
    ['1000', 'write one like'],
    ['1-1000', 'write one like'],
    ['1...9', 'write one like'],
    ['-5..5', 'write one like'],
    ['1..1e6', 'write one like'],
    ['9..1', 'ends before it starts'],
    ['001..100', 'must not start with 0'],
    ['a1..b2', 'different prefixes'],
    ['1..1000000000000000', 'at most 15 digits'],
    ['ms:1..8589934592', 'end at 8589934591'],
  ])('refuses %j', (text, cause) => {
    expect(() => parseSeedRange(text)).toThrow(cause);
  });

  it('is a range or our own error, whatever the text', () => {
    const unit = fc.constantFrom(
      'ms:',
      '..',
      '.',
      '0',
      '1',
      '99999',
      ',',
      '_',
      ' ',
      'é',
      '\n',
      '-',
    );
    fc.assert(
      fc.property(fc.string({ unit }), (text) => {
        let range;
        try {
          range = parseSeedRange(text);
        } catch (error) {
          return error instanceof CardtapeError;
        }
        return Number.isSafeInteger(range.last) && range.first <= range.last;
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it.each([0, 999, 1000, 999_998, 1e15 - 3000])('is spelt seed by seed from %i', (first) => {
    const next = seedCounter({ prefix: 'ms:', first, last: first + 2100 });
    for (let step = 0; step <= 2100; step++) expect(next()).toBe(`ms:${first + step}`);
  });

  it('is shared out with no seed missed or repeated, however little of a share is done', async () => {
    const sizes = [fc.integer({ min: 1, max: 400 }), fc.integer({ min: 1, max: 6 })] as const;
    await fc.assert(
      fc.asyncProperty(...sizes, fc.infiniteStream(fc.nat(9)), async (last, count, chances) => {
        const played = [];
        const job = async (share) => {
          for (let turns = chances.next().value; turns > 0; turns--) await undefined;
          const done = Math.min(share.last - share.first, chances.next().value) + 1;
          for (let step = 0; step < done; step++) played.push(share.first + step);
          return done;
        };
        await shareSeeds({ prefix: '', first: 1, last }, Array(count).fill(job));
        expect(played.sort((a, b) => a - b)).toEqual(Array.from({ length: last }, (_, n) => n + 1));
      }),
      { seed: 1 },
    );
  });
});

describe('intervals', () => {
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
    [29, 29, 0.883, 1],
  ])('%i of %i', (successes, trials, low, high) => {
    expect(wilsonInterval(successes, trials)).toEqual([
      expect.closeTo(low, 4),
      expect.closeTo(high, 4),
    ]);
  });

  it('counts undecided deals against both ends', () => {
    expect(winnableInterval({ winnable: 70, unwinnable: 10, unknown: 20 })).toEqual([
      wilsonInterval(70, 100)[0],
      wilsonInterval(90, 100)[1],
    ]);
  });

  it("gives a ratio the interval of a mean when every game's denominator is 1", () => {
    // 1, 2, 3 and 6 have a mean of 3 and a variance of 14/3. Student's t has 3 degrees of freedom.
    const reach = 3.182 * Math.sqrt(14 / 3 / 4);
    expect(ratioInterval({ games: 4, x: 12, y: 4, xx: 50, xy: 12, yy: 4 })).toEqual([
      expect.closeTo(3 - reach, 5),
      expect.closeTo(3 + reach, 5),
    ]);
  });

  it.each([
    [2, 12.706],
    [6, 2.571],
    [11, 2.228],
    [31, 2.042],
    [Infinity, 1.96],
  ])("reaches as far as Student's t with %d samples", (samples, t) => {
    expect(around(0, 1, samples)[1]).toBeCloseTo(t, 2);
  });

  it('shows as many digits as the width calls for', () => {
    expect(formatInterval([0.1, 0.4])).toBe('10.0% to 40.0%');
    expect(formatInterval([0.022891, 0.022974])).toBe('2.2891% to 2.2974%');
    expect(formatInterval([0.5, 0.5])).toBe('50.0% to 50.0%');
  });
});

describe('exact sums', () => {
  const sumOf = (values) => {
    const sum = new ExactSum();
    for (const value of values) sum.add(value);
    return String(sum);
  };

  it.each([
    [[], '0'],
    [[0.1, 0.2], '0.3'],
    [[-0.5, 0.25], '-0.25'],
    [[600, 400], '1000'],
    [[2 ** 53, 1, 1, 0.5], '9007199254740994.5'],
  ])('%j is %s', (values, sum) => expect(sumOf(values)).toBe(sum));

  it('stays exact when small numbers add up past 2⁵³', () => {
    const sum = new ExactSum();
    for (let count = 0; count < 5e6; count++) sum.add(2 ** 31 - 1);
    expect(String(sum)).toBe(String(5_000_000n * (2n ** 31n - 1n)));
  });

  it('is the same however the numbers are split and ordered', () => {
    const values = fc.array(
      fc.oneof(fc.integer(), fc.double({ min: -1e20, max: 1e20, noNaN: true })),
    );
    fc.assert(
      fc.property(values, values, (some, more) => {
        expect(addDecimals([sumOf(more.toReversed()), sumOf(some)])).toBe(
          sumOf([...some, ...more]),
        );
      }),
      { seed: 1 },
    );
  });
});

it('puts every length in the bin that spans it', () => {
  for (let events = 0; events <= limits.events; events++) {
    const over = events - startOfBin(binOf(events));
    if (over < 0 || over >= binWidthAt(events)) expect.unreachable(`length ${events}`);
  }
  expect([199, 200, 1999, 2000].map(binWidthAt)).toEqual([1, 10, 10, 100]);
});

it('works out the time left, leaving out the time taken to start', () => {
  const pace = new Pace(5000, 'game');
  expect(pace.describe(1000)).toBe('0 of 5,000 games');
  pace.reach(1, 9000);
  expect(pace.describe(9500)).toBe('1 of 5,000 games');
  pace.reach(5, 9600);
  expect(pace.describe(9600)).toBe('5 of 5,000 games');
  pace.reach(1001, 29_000);
  expect(pace.describe(29_000)).toBe('1,001 of 5,000 games, 1 min 20 s left');
});
