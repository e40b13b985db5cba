import type { Position } from './position.js';
import { positionKey } from './position-key.js';

const LONGEST_FINISH = 1000;

/** The moves that win from a position where the rest is a formality, if it is one. */
export function finishingMoves(from: Position): string[] | undefined {
  const moves: string[] = [];
  const visited = new Set<string>();
  let position = from;
  while (position.outcome === 'playing' && moves.length < LONGEST_FINISH) {
    // A stock that has come round with nothing played will do so for ever.
    const key = positionKey(position);
    if (visited.has(key)) return undefined;
    visited.add(key);
    const move = position.game.presentation?.autoFinish?.(position.view, position.legalMoves());
    const tried = move === undefined ? undefined : position.try(move);
    if (!tried?.accepted) return undefined;
    moves.push(tried.text);
    position = tried.position;
  }
  return position.outcome === 'won' && moves.length > 0 ? moves : undefined;
}
