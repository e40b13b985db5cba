import type { Game } from '../../game/game.js';
import type { Bot, StartBot } from '../../seats/bots.js';
import { SeatLog } from '../../seats/seat-log.js';
import type { News } from '../../seats/seat.js';
import { findStrategy } from './find-strategy.js';
import { sitDown } from './sit-down.js';

/** A request for a strategy's move. It is plain data, and holds only what the strategy's seat may know. */
export interface BotQuestion {
  readonly strategy: string;
  readonly luck: readonly number[];
  readonly news: News;
}

/** The strategies of one table, on whichever thread they think. */
export class Thinkers {
  readonly #bySeat = new Map<number, { log: SeatLog; choose: () => string }>();

  /** The strategy's move, or null if it lacks the earlier news, as on a worker that has been started again. */
  answer(game: Game, { strategy, luck, news }: BotQuestion): string | null {
    const { seat } = news.view;
    const known = news.opening ? undefined : this.#bySeat.get(seat);
    if (!known && !news.opening) return null;
    // After an undo, what a strategy remembers is of another line, so it starts afresh.
    const goesOn = known?.log.moveCount === news.kept;
    known?.log.add(news);
    const log = known?.log ?? new SeatLog(game, news);
    const choose = goesOn
      ? known.choose
      : sitDown(log, findStrategy(game, strategy).strategy, luck);
    this.#bySeat.set(seat, { log, choose });
    return choose();
  }
}

/** Bots that are a game's strategies. `ask` takes each question to some {@link Thinkers}. */
export const strategyBots =
  (
    ask: (question: BotQuestion, game: Game, signal: AbortSignal) => Promise<string | null>,
  ): StartBot =>
  (strategy, game, luck): Bot => {
    let mark: number | undefined;
    return {
      async choose(seat, signal) {
        for (;;) {
          const news = await seat.look(mark);
          mark = undefined;
          const move = await ask({ strategy, luck, news }, game, signal);
          if (move === null) continue;
          ({ mark } = news);
          return move;
        }
      },
    };
  };

/**
 * Bots that think on the calling thread.
 *
 * @param pause - Is awaited before each thinks, so that the thread can see to other things.
 */
export function localBots(pause: () => Promise<unknown>): StartBot {
  const thinkers = new Thinkers();
  return strategyBots(async (question, game) => {
    await pause();
    return thinkers.answer(game, question);
  });
}
