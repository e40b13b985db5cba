import { fastPathOf } from '../../../../src/analysis/fast-path.js';
import { strategiesOf } from '../../../../src/analysis/strategies/find-strategy.js';
import { buildGame } from '../../../../src/engine/build-game.js';
import type { Game } from '../../../../src/game/game.js';
import { readOptions } from '../../../../src/game/options.js';

/** Games to a run: on a simulator, through the machine, and of whole matches for several. */
const COUNTS = { simulated: 100_000, alone: 1000, matches: 100 };

/** Who is to play. A rival makes the run a comparison. */
export interface Entrants {
  readonly strategy: string;
  readonly rival?: string | undefined;
}

/** A game lists its quickest strategy first. */
export const suggestedStrategy = ({ strategies }: Game): string =>
  Object.keys(strategies)[0] ?? 'random';

/** How many games to suggest. Only the suggested strategy is taken to be quick on a simulator, since another may search at every move. */
export function suggestedCount(game: Game, { strategy: name, rival }: Entrants): number {
  const built = buildGame(game, readOptions(game));
  if (built.type.seats > 1) return COUNTS.matches;
  const strategy =
    name === suggestedStrategy(game) && !rival ? strategiesOf(game)[name] : undefined;
  return strategy && fastPathOf(built).simulator?.(strategy) ? COUNTS.simulated : COUNTS.alone;
}
