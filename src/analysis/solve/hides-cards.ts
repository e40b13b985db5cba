import { isCard } from '../../core/cards/card.js';
import type { Position } from '../../engine/position.js';

function holdsFaceDownCard(value: unknown, visited = new Set<unknown>()): boolean {
  if (typeof value !== 'object' || value === null || visited.has(value)) return false;
  if (isCard(value)) return !value.faceUp;
  visited.add(value);
  const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  return parts.some((part) => holdsFaceDownCard(part, visited));
}

/** Whether a solver knows more of this position than its player can see, in a pile or anywhere else. */
export function hidesCards({ context }: Position): boolean {
  return context.secret !== undefined || holdsFaceDownCard(context);
}
