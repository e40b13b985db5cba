import type { Departure } from '../../analysis/review/departures.js';
import { type Review, verdictAt } from '../../analysis/review/review.js';
import { describePlace, describeReview } from '../../analysis/review/review-wording.js';
import { formatCounted } from '../../analysis/stats/figures.js';
import { at } from '../../core/at.js';
import type { Cursor } from '../../replay/cursor.js';

/** A line for each stretch of positions with one verdict. */
function stretchLines(review: Review): string[] {
  const { lastWinnable, firstUnwinnable, events } = review;
  const starts = [
    ...new Set([0, (lastWinnable ?? -1) + 1, firstUnwinnable ?? events + 1, events + 1]),
  ];
  return starts.slice(1).map((end, index) => {
    const start = at(starts, index);
    const from = start === 0 ? 'the deal' : `move ${start}`;
    return `  ${verdictAt(review, start).padEnd(10)}  ${from}${end - 1 > start ? ` to move ${end - 1}` : ''}`;
  });
}

/** What a review with every card known found. */
export function reviewLines(
  { recording, line }: Cursor,
  review: Review,
  wasStopped: boolean,
): string[] {
  const { losingMove, lastWinnable, winningLine } = review;
  const losing = losingMove === null ? undefined : line[losingMove];
  const [finding, ...caveats] = describeReview(review);
  const isCutShort = wasStopped && review.status === 'unknown';
  const lines = [[isCutShort ? 'The search was interrupted.' : finding, ...caveats].join(' ')];
  if (losing) lines.push(`  ${losing.move}: ${recording.describe(losing)}`);
  lines.push('', ...stretchLines(review));
  if (lastWinnable === null || winningLine.length === 0) return lines;
  const length = formatCounted(winningLine.length, 'move');
  return [
    ...lines,
    '',
    `A win in ${length} starts ${describePlace(lastWinnable)}, with ${winningLine[0] ?? ''}.`,
  ];
}

/** The decisions that differ from a game's standard strategy. */
export function departureLines(strategy: string, departures: readonly Departure[]): string[] {
  return [
    '',
    `${formatCounted(departures.length, 'departure')} from the ${strategy} strategy`,
    ...departures.map(
      ({ number, played, expected }) => `  move ${number}: ${played}, not ${expected}`,
    ),
  ];
}
