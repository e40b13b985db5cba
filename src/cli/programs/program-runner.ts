import { atSeed, lineupOf, resultAt } from '../../analysis/simulate/play-seed.js';
import { countSeeds, seedCounter } from '../../analysis/stats/seed-range.js';
import { TaskRunner } from '../../analysis/workers/task-runner.js';
import { answerTasks, type FindSimulator } from '../../analysis/workers/tasks.js';
import { workerBots } from '../../analysis/workers/worker-bots.js';
import { at } from '../../core/at.js';
import type { GameResult } from '../../game/fast-path.js';
import { Cursor } from '../../replay/cursor.js';
import { Recording } from '../../replay/recording.js';
import { Bots, type StartBot } from '../../seats/bots.js';
import { makeThread } from '../analysis/threads.js';
import { loadCatalogue } from '../modules/modules.js';
import { withPrograms } from './program-bot.js';

/** A program cannot answer at once, so a share's games are played first, and the simulator then reads them out. */
const playedAhead =
  (start: StartBot, signal: AbortSignal): FindSimulator =>
  async (game, experiment, seat, share) => {
    const results: GameResult[] = [];
    const nextSeed = seedCounter(share);
    while (results.length < countSeeds(share)) {
      const seed = nextSeed();
      const cursor = new Cursor(new Recording(game, { seed, options: experiment.options }));
      const bots = new Bots(cursor, lineupOf(game, experiment, seat), start);
      await bots
        .playOn(signal, experiment.maxEvents)
        .catch((cause: unknown) => Promise.reject(atSeed(seed, cause)))
        .finally(() => bots.leave());
      signal.throwIfAborted();
      results.push(resultAt(cursor, seat, bots.resigned));
    }
    let next = 0;
    return { play: () => at(results, next++) };
  };

/**
 * A job whose games have programs in them. It deals on this thread, so that stopping it can end
 * them, and any strategies at its table think on a worker.
 */
export const makeProgramRunner = (
  modules: readonly string[],
  botTime: number | undefined,
): TaskRunner =>
  new TaskRunner((receive) => {
    const stopper = new AbortController();
    const thread = makeThread(modules);
    const start = withPrograms(workerBots(thread), stopper.signal, botTime);
    return {
      send: answerTasks(loadCatalogue, receive, playedAhead(start, stopper.signal)),
      close() {
        stopper.abort();
        thread.close();
      },
    };
  }, modules);
