import type { TaskReply, Tasks } from '../../../src/analysis/workers/protocol.js';
import { type OpenChannel, TaskRunner } from '../../../src/analysis/workers/task-runner.js';
import { CardtapeError, messageOf } from '../../../src/core/errors.js';
import { moduleUrls } from '../../catalogue/registry.js';

/** The most memory that a search may use. A phone closes a tab that takes much more. */
export const SEARCH_BYTES = 256 * 2 ** 20;

const openWorker: OpenChannel = (receive, fail) => {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<TaskReply>) => receive(data);
  worker.onerror = (event) => {
    // The task reports it, so the page need not throw it too.
    event.preventDefault();
    // A script that could not be fetched gives a plain event, with no message.
    fail(event.message || 'its script could not be loaded');
  };
  return { send: (request) => worker.postMessage(request), close: () => worker.terminate() };
};

/** A Web Worker that knows the games registered by URL. */
export const makeWorker = (): TaskRunner => new TaskRunner(openWorker, moduleUrls);

export const makeWorkers = (count: number): TaskRunner[] =>
  Array.from({ length: Math.max(1, count) }, makeWorker);

/** Runs one task on a worker of its own. */
export function runAlone<Name extends keyof Tasks>(
  name: Name,
  input: Tasks[Name]['input'],
  signal: AbortSignal,
): Promise<Tasks[Name]['result']> {
  const worker = makeWorker();
  return worker.run(name, input, signal).finally(() => worker.close());
}

/** Why a task failed, for the page to show. */
export function describeFailure(error: unknown): string {
  const isUnknown = error instanceof CardtapeError && error.code.startsWith('game/unknown');
  return isUnknown
    ? 'Analysis runs on a worker, which can load your games and strategies only if registerGames is given their URL.'
    : `That did not work: ${messageOf(error)}.`;
}
