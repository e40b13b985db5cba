import { isSeenCard, type SeenCard } from '../../../../src/core/cards/card.js';
import { isRecord } from '../../../../src/core/records.js';

/** A card of a row, and what the last event did to it. */
export interface CardChange {
  readonly card: SeenCard;
  readonly change: 'none' | 'added' | 'turned' | 'removed';
}

/** One key of a context. A value that is absent, now or before, is `undefined`. */
export type Entry = { readonly name: string; readonly isChanged: boolean } & (
  | { readonly kind: 'value'; readonly now: string | undefined; readonly was: string | undefined }
  | { readonly kind: 'cards'; readonly cards: readonly CardChange[] }
  | { readonly kind: 'branch'; readonly entries: readonly Entry[] }
);

const written = (value: unknown): string | undefined => JSON.stringify(value);
const isBranch = (value: unknown): value is object => isRecord(value) || Array.isArray(value);

function cardsIn(value: unknown): readonly SeenCard[] | undefined {
  const items: unknown[] = [value ?? []].flat();
  return items.every((item): item is SeenCard => isRecord(item) && isSeenCard(item))
    ? items
    : undefined;
}

/** The cards that are there now, with those that left put back in their places. */
function compareCards(now: readonly SeenCard[], was: readonly SeenCard[]): CardChange[] {
  const earlier = new Map(was.map((card) => [card.key, card]));
  const staying = new Set(now.map((card) => card.key));
  const cards = now.map((card): CardChange => {
    const old = earlier.get(card.key);
    if (!old) return { card, change: 'added' };
    return { card, change: old.faceUp === card.faceUp ? 'none' : 'turned' };
  });
  let place = 0;
  for (const card of was) {
    if (staying.has(card.key)) place = cards.findIndex((each) => each.card.key === card.key) + 1;
    else cards.splice(place++, 0, { card, change: 'removed' });
  }
  return cards;
}

function compare(name: string, now: unknown, was: unknown): Entry {
  const isChanged = now !== was && written(now) !== written(was);
  const [cards, oldCards] = [cardsIn(now), cardsIn(was)];
  const present = [now, was].filter((value) => value !== undefined);
  const isNested = present.length > 0 && present.every(isBranch);
  if (cards && oldCards && (isNested || cards.length + oldCards.length > 0)) {
    const changes = isChanged
      ? compareCards(cards, oldCards)
      : cards.map((card) => ({ card, change: 'none' as const }));
    return { name, isChanged, kind: 'cards', cards: changes };
  }
  if (isNested) {
    return { name, isChanged, kind: 'branch', entries: compareKeys(now ?? {}, was ?? {}) };
  }
  return { name, isChanged, kind: 'value', now: written(now), was: written(was) };
}

/** The tree of a context, with how it differs from an earlier one. Mask both first. */
export function compareKeys(now: object, was: object): Entry[] {
  const [values, oldValues] = [new Map(Object.entries(now)), new Map(Object.entries(was))];
  const names = new Set([...values.keys(), ...oldValues.keys()]);
  return [...names].map((name) => compare(name, values.get(name), oldValues.get(name)));
}
