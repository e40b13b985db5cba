import { quote } from '../../core/text/suggest.js';
import { type Deal, guessedCards } from '../../game/dealing/deal.js';

/** Why a search of this deal says nothing certain of the real game, if some of its cards are guesses. */
export function describeGuess(deal: Deal): string | undefined {
  const guessed = guessedCards(deal);
  if (guessed === 0 || !('seed' in deal)) return undefined;
  return `a verdict needs the ${guessed} unseen cards, which were guessed from seed ${quote(deal.seed)}.`;
}
