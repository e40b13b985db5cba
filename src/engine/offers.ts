import { freeze } from 'immer';
import type { Game } from '../game/game.js';
import type { Move } from '../game/notation.js';
import type { Offer } from '../game/strategy.js';
import type { View } from '../game/view.js';
import { blamingGame } from './checks/faults.js';

/** Moves as they are offered to a view's seat: by default, all that it might try. Out of turn there are none. */
export function offersOf(
  game: Game,
  view: View,
  list = (): readonly Move[] => game.candidates(view),
): readonly Offer[] {
  const offer = (move: Move): Offer => ({
    text: game.notation.format(move),
    move,
    gesture: game.gesture(move, view),
  });
  return blamingGame(game.id, () => freeze(view.turn === view.seat ? list().map(offer) : [], true));
}
