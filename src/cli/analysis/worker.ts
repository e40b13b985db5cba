// The entry of a worker thread.
import { parentPort } from 'node:worker_threads';
import { answerTasks } from '../../analysis/workers/tasks.js';
import { warnings } from '../../core/warnings.js';
import { loadCatalogue } from '../modules/modules.js';

warnings.report = (text) => parentPort?.postMessage(text);
parentPort?.on(
  'message',
  answerTasks(loadCatalogue, (reply) => parentPort?.postMessage(reply)),
);
