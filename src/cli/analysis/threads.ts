import { totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import { DEFAULT_MAX_BYTES } from '../../analysis/solve/search.js';
import type { TaskReply } from '../../analysis/workers/protocol.js';
import { type OpenChannel, TaskRunner } from '../../analysis/workers/task-runner.js';
import { warnings } from '../../core/warnings.js';

/** A heap limit makes V8 collect garbage sooner, which keeps a searching thread under 1 GB. */
const HEAP_MEGABYTES = 768;

const openThread: OpenChannel = (receive, fail) => {
  const worker = new Worker(new URL('./worker.js', import.meta.url), {
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  worker.on('message', (message: TaskReply | string) =>
    typeof message === 'string' ? warnings.report(message) : receive(message),
  );
  worker.on('error', (error) => fail(error.message));
  worker.on('exit', (status) => fail(`it exited with status ${status}`));
  return { send: (request) => worker.postMessage(request), close: () => void worker.terminate() };
};

/** A worker thread that knows the user's modules. It starts only when it is given work. */
export const makeThread = (modules: readonly string[]): TaskRunner =>
  new TaskRunner(openThread, modules);

export const makeThreads = (count: number, modules: readonly string[]): TaskRunner[] =>
  Array.from({ length: count }, () => makeThread(modules));

/** The bytes that each of this many searches may use, so that together they take at most half the memory. */
export function memoryBudget(jobs: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(DEFAULT_MAX_BYTES, Math.floor(memory / 2 / jobs));
}
