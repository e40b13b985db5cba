import type { FairHint } from '../../analysis/fair/fair-hint.js';
import type { FairReview } from '../../analysis/fair/fair-review.js';
import {
  describeDoubt,
  describeFairReview,
  formatRange,
  formatValue,
  VALUE_NAMES,
  withoutRepeats,
} from '../../analysis/fair/fair-wording.js';
import type { Interval } from '../../analysis/stats/interval.js';
import type { Position } from '../../engine/position.js';
import type { Payoff } from '../../game/game-type.js';
import { columns } from './columns.js';

const rangeOf = (unit: Payoff['unit'], interval: Interval | null): string =>
  formatRange(unit, interval).replace(/.+/, '($&)');

/** A hint's moves, best first. */
export function hintLines(position: Position, { moves }: FairHint, most = Infinity): string[] {
  if (moves.length === 0) {
    const isWaiting = position.legalMoves().length > 0;
    return [isWaiting ? `Seat ${position.view.seat} is to move.` : 'There is no move to make.'];
  }
  const { unit } = position.type.payoff;
  const listed = withoutRepeats(position, moves).slice(0, most);
  const doubt = describeDoubt(unit, listed);
  const rows = listed.map(({ move, value, interval }) => [
    move,
    formatValue(unit, value),
    rangeOf(unit, interval),
  ]);
  return [
    `Seeing no hidden card, the ${VALUE_NAMES[unit]}:`,
    ...columns(rows, 'lrl'),
    ...(doubt ? [doubt] : []),
  ];
}

/** A row for each decision, and then how many were errors. */
export function fairReviewLines(position: Position, review: FairReview): string[] {
  const { unit } = position.type.payoff;
  const rows = review.moves.map(({ number, move, value, interval, best, bestValue, grade }) => [
    `${number}.`,
    move,
    value === null ? '' : formatValue(unit, value),
    rangeOf(unit, interval),
    grade ? `${grade}: ${best} was worth ${formatValue(unit, bestValue)}` : '',
  ]);
  return [
    `After each move, the ${VALUE_NAMES[unit]}:`,
    ...columns(rows, 'rlrll'),
    '',
    describeFairReview(review),
  ];
}
