import { once } from '../../../../src/core/once.js';
import { Position } from '../../../../src/engine/position.js';
import type { Game } from '../../../../src/game/game.js';

/** Games to a run: on a simulator, through the machine, and of whole matches for several. */
const COUNTS = { simulated: 100_000, alone: 1000, matches: 100 };

/** Who is to play. A rival makes the run a comparison. */
export interface Entrants {
  readonly strategy: string;
  readonly rival?: string | undefined;
}

export const usualStrategy = ({ strategies }: Game): string =>
  Object.keys(strategies).find((name) => name !== 'random') ?? 'random';

const usualCount = once(async (game: Game): Promise<number> => {
  const strategy = game.strategies[usualStrategy(game)];
  try {
    const { setup } = Position.start(game, { seed: 0 });
    const simulator = strategy && (await game.fastPath?.())?.simulator?.(setup, strategy);
    return simulator ? COUNTS.simulated : COUNTS.alone;
  } catch {
    // The run will say what is wrong.
    return COUNTS.alone;
  }
});

/**
 * How many games to suggest, best first: the form shows the next count while one is still loading.
 * Only the usual strategy is taken to be quick on a simulator, since another may search at every
 * move.
 */
export function suggestedCounts(
  game: Game,
  { strategy, rival }: Entrants,
): (number | Promise<number>)[] {
  if (game.seats?.count) return [COUNTS.matches];
  const isUsual = strategy === usualStrategy(game) && !rival;
  return isUsual ? [usualCount(game), COUNTS.alone] : [COUNTS.alone];
}
