import type { Cursor } from '../../replay/cursor.js';
import type { Decision } from '../fair/decision.js';
import { type FairReview, movesOf, reviewOf } from '../fair/fair-review.js';
import { runJobs } from './run-jobs.js';
import { SeedOrder } from './seed-order.js';
import { lineReplay, type TaskRunner } from './task-runner.js';

/**
 * Reviews a seat's moves on workers, with the same answer for any number of them. When the signal
 * aborts, the result reaches to the first move that is not yet judged.
 */
export async function fairReviewOnJobs(
  cursor: Pick<Cursor, 'recording' | 'line'>,
  { seat, effort = 1 }: { seat: number; effort?: number },
  runners: readonly TaskRunner[],
  signal: AbortSignal,
  onProgress?: (soFar: FairReview) => void,
): Promise<FairReview> {
  const line = lineReplay(cursor);
  const { length } = movesOf(cursor.line, seat);
  const moves: Decision[] = [];
  const order = new SeedOrder<Decision>(0, (decisions) => moves.push(...decisions));
  const soFar = (): FairReview => reviewOf(seat, [...moves], moves.length === length);
  if (length === 0) return soFar();
  const all = { prefix: '', first: 0, last: length - 1 };
  await runJobs(all, runners, signal, async (runner, share, stopped) => {
    const decisions = await runner.run('judge', { line, seat, effort, share }, stopped);
    order.add(share.first, decisions);
    onProgress?.(soFar());
    return decisions.length;
  });
  return soFar();
}
