import { localBots } from '../../../src/analysis/strategies/strategy-bot.js';
import type { TaskRunner } from '../../../src/analysis/workers/task-runner.js';
import { workerBots } from '../../../src/analysis/workers/worker-bots.js';
import type { Game } from '../../../src/game/game.js';
import type { StartBot } from '../../../src/seats/bots.js';
import { isKnownToWorkers } from '../../catalogue/registry.js';
import { yieldToPage } from '../shared/yield-to-page.js';

let makeWorker: (() => TaskRunner) | undefined;

/** Gives bots a worker to think on. A build that is one file has none to give. */
export function runBotsOn(make: () => TaskRunner): void {
  makeWorker = make;
}

/** Where one table's bots think: on a worker if there is one that can load the game, and otherwise on the page. */
export class BotThread {
  #worker: TaskRunner | undefined;

  botsFor(game: Game): StartBot {
    return makeWorker && isKnownToWorkers(game)
      ? workerBots((this.#worker ??= makeWorker()))
      : localBots(yieldToPage);
  }

  close(): void {
    this.#worker?.close();
  }
}
