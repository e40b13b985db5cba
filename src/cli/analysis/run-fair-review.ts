import { type FairReview, movesOf } from '../../analysis/fair/fair-review.js';
import { Pace } from '../../analysis/workers/pace.js';
import { fairReviewOnJobs } from '../../analysis/workers/review-jobs.js';
import type { TaskRunner } from '../../analysis/workers/task-runner.js';
import type { Cursor } from '../../replay/cursor.js';
import { showPace } from './progress.js';

/** Reviews a seat's moves on threads, showing how far it has got. */
export function runFairReview(
  cursor: Pick<Cursor, 'recording' | 'line'>,
  request: { seat: number; effort?: number; quiet?: boolean | undefined },
  threads: readonly TaskRunner[],
  signal: AbortSignal,
): Promise<FairReview> {
  const pace = new Pace(movesOf(cursor.line, request.seat).length, 'move');
  const progress = showPace(request.quiet, pace);
  return fairReviewOnJobs(cursor, request, threads, signal, ({ moves }) =>
    pace.reach(moves.length),
  ).finally(() => progress.stop());
}
