import { expect, it } from 'vitest';
import { describeFairReview } from '../../src/analysis/fair/fair-wording.js';

const twoMistakes = [{ isMistake: true }, { isMistake: false }, { isMistake: true }];

it.each([
  [
    'chance',
    '2 mistakes cost 125 percentage points. Luck worsened the chance of winning by 1 percentage point.',
  ],
  ['gain', '2 mistakes cost 1.2500. Luck worsened the expected gain by 0.0100.'],
])('sums up a review of %s', (measure, sentence) => {
  expect(describeFairReview(measure, { moves: twoMistakes, cost: 1.25, luck: -0.01 })).toBe(
    sentence,
  );
});
