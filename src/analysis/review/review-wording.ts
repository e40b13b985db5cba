import type { Review } from './review.js';

/** `at the deal`, `after move 12`. */
export const describePlace = (position: number): string =>
  position === 0 ? 'at the deal' : `after move ${position}`;

/** A review's finding in a sentence, and another that qualifies it if the search ran out. */
export function describeReview(review: Review): [finding: string, caveat?: string] {
  const { status, losingMove, lastWinnable, firstUnwinnable } = review;
  if (losingMove !== null) return [`Move ${losingMove} lost the game.`];
  if (status === 'never-winnable') return ['This deal could never be won, so no move lost it.'];
  if (status === 'still-winnable') {
    return [review.winningLine.length > 0 ? 'The game can still be won.' : 'The game was won.'];
  }
  const known = [
    ...(lastWinnable === null ? [] : [`could be won ${describePlace(lastWinnable)}`]),
    ...(firstUnwinnable === null ? [] : [`could not be won ${describePlace(firstUnwinnable)}`]),
  ];
  const bounds = known.length > 0 ? ` The game ${known.join(', and ')}.` : '';
  return ['The search ran out.', `No move is named as the losing one.${bounds}`];
}
