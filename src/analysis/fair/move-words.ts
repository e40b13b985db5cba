import { Generator } from '../../core/random/generator.js';
import { buildGame } from '../../engine/build-game.js';
import { hasWinnableDeals } from '../../game/game-type.js';
import type { Game } from '../../game/game.js';
import type { SeatObserver, Sample } from '../../game/strategy.js';
import type { View } from '../../game/view.js';
import { seedFor } from '../guesses/sight.js';

/** What is the same in this many guesses is taken to hold whatever the unseen cards are. */
const GUESSES = 10;

const CARD = String.raw`\w{1,2}[♣♦♥♠]`;
const CARD_LIST = new RegExp(`${CARD}(?:(?:, | and )${CARD})*`, 'g');
const CLAUSE_END = new RegExp(`(?=[,:;] (?!${CARD}))`);

const countCards = (list: string): string => {
  const { length } = list.split(/, | and /);
  return length === 1 ? 'a card' : `${length} cards`;
};

/** The longest start that some lists share. */
function sharedStart([first = [], ...others]: readonly (readonly string[])[]): readonly string[] {
  const end = first.findIndex((part, index) => others.some((other) => other[index] !== part));
  return end < 0 ? first : first.slice(0, end);
}

/** As much as several tellings of one move agree on. A card that differs between them is "a card". */
function agreed(sentences: readonly string[]): string {
  const clauses = sentences.map((sentence) => sentence.replace(/\. .*/, '').split(CLAUSE_END));
  const openings = clauses.map(([first = '']) => first);
  const masked = openings.map((opening) => opening.replace(CARD_LIST, countCards));
  return (
    sharedStart(clauses).join('') ||
    sharedStart(openings.map((opening) => opening.split(/(?= and )/))).join('') ||
    sharedStart(masked.map((opening) => opening.split(' '))).join(' ')
  );
}

/** Whether a card was turned up where it lay. */
const turnsUp = (before: View, after: View): boolean =>
  Object.entries(before.piles).some(([name, cards]) =>
    cards.some(({ key, faceUp }, depth) => {
      const card = after.piles[name]?.[depth];
      return !faceUp && card?.key === key && card.faceUp;
    }),
  );

/** A move that is yet to be made, in words. */
export interface MoveWords {
  readonly sentence: string;
  /** What it is sure to do, if that is worth saying. */
  readonly reason: string | null;
}

/** Puts a seat's moves into words that owe nothing to a hidden card, by making them in several guesses. */
export function wordsFor(
  game: Game,
  observer: SeatObserver,
  open: Sample | undefined,
): (move: string) => MoveWords {
  const { view } = observer;
  const isPatience = hasWinnableDeals(buildGame(game, view.options).type);
  const random = new Generator(`${seedFor(observer)} words`);
  const guesses = open ? [open] : Array.from({ length: GUESSES }, () => observer.sample(random));
  return (move) => {
    const read = game.notation.parse(move);
    const results = guesses.flatMap((guess) => {
      const tried = guess.try(move);
      return tried.accepted ? tried.position.forSeat(view.seat).view : [];
    });
    if (!('move' in read) || results.length === 0) return { sentence: move, reason: null };
    const sentence = agreed(results.map((after) => game.describe(read.move, view, after))) || move;
    if (!isPatience) return { sentence, reason: null };
    if (results.every(({ outcome }) => outcome === 'won'))
      return { sentence, reason: 'wins the game' };
    // The reason is left out if the sentence already says that a card is turned.
    const isNews = !open && results.every((after) => turnsUp(view, after));
    return { sentence, reason: isNews && !/turn/i.test(sentence) ? 'turns up a card' : null };
  };
}
