import type { StartBot } from '../../seats/bots.js';
import { strategyBots } from '../strategies/strategy-bot.js';
import type { TaskRunner } from './task-runner.js';

/** Bots that think on a worker, which is sent their seats' news and nothing else. */
export const workerBots = (worker: TaskRunner): StartBot =>
  strategyBots((question, _, signal) => worker.run('botMove', question, signal));
