import { capitalized, withAnd } from '../../../src/core/text/words.js';
import { adviceAt } from '../../../src/engine/explain.js';
import type { Sight } from '../../board/sight.js';

/** Whose turn it is, for the seat that the table is seen from. */
export function promptOf({ game, view }: Sight): string {
  const { seat, turn } = view;
  if (turn === null) return '';
  if (turn !== seat) return `Seat ${turn} to play`;
  return ['Your turn', adviceAt(game, view)].filter(Boolean).join(': ');
}

/** Who has won a game for several. `own` is the seat of a player who is to be called "you". */
export function winnersText(winners: readonly number[], own: number | undefined): string {
  const others = winners.filter((seat) => seat !== own);
  const seats = `${others.length === 1 ? 'seat' : 'seats'} ${withAnd(others.map(String))}`;
  if (others.length === winners.length)
    return `${capitalized(seats)} ${others.length === 1 ? 'wins' : 'win'}`;
  return others.length === 0 ? 'You win' : `You win, with ${seats}`;
}
