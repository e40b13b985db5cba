import { type Card, faceNumber } from '../core/cards/card.js';
import type { Pile } from '../core/cards/pile.js';
import { once } from '../core/once.js';
import { isHistory } from '../game/history.js';
import type { Sample } from '../game/strategy.js';

/** A key alone will not do: a reshuffle on another line may give it to another face. */
const codesOf = (card: Card): number[] => [2 * card.key + Number(card.faceUp), faceNumber(card)];

// A move changes few piles, and the rest keep their identity.
const pileKey = once((pile: Pile) => String.fromCharCode(pile.length, ...pile.flatMap(codesOf)));

function spellOut(_: string, value: unknown): unknown {
  if (isHistory(value)) return undefined;
  if (value instanceof Map || value instanceof Set) return [...value];
  return typeof value === 'bigint' ? String(value) : value;
}

/**
 * Text that two positions of one deal share when their states and contexts are equal. A history of
 * earlier positions is left out, as is what a class keeps private: they serve to notice repeats.
 */
export function positionKey({ state, historyStates, context }: Sample): string {
  const { piles, secret, memory, ...facts } = context;
  const parts = [
    JSON.stringify([state, historyStates, facts]),
    JSON.stringify([secret, memory], spellOut),
  ];
  for (const [name, pile] of Object.entries(piles)) parts.push(name, pileKey(pile));
  return parts.join('\n');
}
