import { current, type Draft } from 'immer';
import { type Face, isKnown, makeCard } from '../../src/core/cards/card.js';
import { makePack } from '../../src/core/cards/pack.js';
import { moveCards, type Pile, pileOf, setPile } from '../../src/core/cards/pile.js';
import { shuffle } from '../../src/core/random/shuffle.js';
import type { SeatObserver } from '../../src/game/strategy.js';
import { type BlackjackContext, type BlackjackOptions, DISCARDS, SHOE } from './model.js';

/** Shoe k is shuffled on stream k, and its discards on this stream plus k. */
export const DISCARDS_STREAM = 2 ** 30;

export const pack = ({ decks }: BlackjackOptions): readonly Face[] => makePack({ copies: decks });

/** How many cards lie in front of the cut card. */
export function cutDepth({ decks, penetration }: BlackjackOptions): number {
  return Math.max(1, Math.round(decks * 52 * penetration));
}

/** Shuffled cards get keys that no card has had, or a player could follow one through the shuffle. */
function restack(draft: Draft<BlackjackContext>, faces: readonly Face[]): Pile {
  const cards = Object.values(current(draft.piles)).flat();
  const firstKey = 1 + Math.max(...cards.map((card) => card.key));
  return faces.map((face, index) => makeCard(face, firstKey + index)).reverse();
}

/** Replaces the shoe and the discards with the next shoe. The table must be clear. */
export function shuffleShoe(draft: Draft<BlackjackContext>, options: BlackjackOptions): void {
  draft.shoeNumber++;
  const faces = shuffle(pack(options), draft.secret.seed, draft.shoeNumber);
  setPile(draft, SHOE, restack(draft, faces));
  setPile(draft, DISCARDS, []);
  draft.cardsToCut = cutDepth(options);
}

/** Deals one card. A shoe that has run out continues with its discards, shuffled. */
export function dealCard(
  draft: Draft<BlackjackContext>,
  to: string,
  face: 'up' | 'down' = 'up',
): void {
  if (pileOf(draft, SHOE).length === 0) {
    const discards = pileOf(draft, DISCARDS);
    const faces = shuffle(discards, draft.secret.seed, DISCARDS_STREAM + draft.shoeNumber);
    setPile(draft, SHOE, restack(draft, faces));
    setPile(draft, DISCARDS, []);
  }
  moveCards(draft, { from: SHOE, to, face });
  draft.cardsToCut = Math.max(0, draft.cardsToCut - 1);
}

/** The cards of this shoe that the player has seen. */
export function cardsSeen(observer: SeatObserver): Face[] {
  return [
    ...observer.remembered().values(),
    ...Object.values(observer.view.piles).flat().filter(isKnown),
  ];
}
