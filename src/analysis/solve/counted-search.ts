import type { BuiltGame } from '../../engine/build-game.js';
import type { Solution } from '../../game/fast-path.js';
import type { Sample } from '../../game/strategy.js';
import { search } from './search.js';

/** Small enough for a phone, since the limit must be the same on every computer. */
const MAX_BYTES = 256 * 2 ** 20;

/** A search whose work is counted in turns of about a millisecond, so that it ends alike on every computer. */
export type CountedSearch = (
  position: Sample,
  mostTurns: number,
) => Solution & { readonly turns: number };

export const countedSearch =
  (built: BuiltGame): CountedSearch =>
  (position, mostTurns) => {
    let turns = 0;
    const solution = search(built, position, {
      maxBytes: MAX_BYTES,
      shouldStop: () => ++turns > mostTurns,
    });
    return { ...solution, turns };
  };
