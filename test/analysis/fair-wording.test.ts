import { expect, it } from 'vitest';
import { reviewOf } from '../../src/analysis/fair/fair-review.js';
import { describeFairReview } from '../../src/analysis/fair/fair-wording.js';

const graded = (...grades) =>
  grades.map(([grade, loss], index) => ({
    number: index + 1,
    grade,
    loss,
    isMistake: grade !== null,
  }));

it.each([
  [graded([null, 0.3]), true, 'No move was clearly an error.'],
  [
    graded(['inaccuracy', 0.02], [null, 0.5], ['blunder', 0.4], ['inaccuracy', 0.05]),
    true,
    '1 blunder and 2 inaccuracies; the worst was move 3.',
  ],
  [
    graded([null, 0], [null, 0]),
    false,
    'Stopped after move 2. Up to there, no move was clearly an error.',
  ],
  [graded([null, 0], ['mistake', 0.1]), true, '1 mistake, at move 2.'],
  [[], false, 'Stopped before any move was judged.'],
])('sums up a review (%#)', (moves, complete, sentence) => {
  expect(describeFairReview(reviewOf(1, moves, complete))).toBe(sentence);
});
