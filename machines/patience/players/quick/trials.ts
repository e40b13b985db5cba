import type { Random } from '../../../../src/core/random/generator.js';
import { shuffleInPlace } from '../../../../src/core/random/shuffle.js';
import type { Choice } from './look-ahead.js';
import type { Prospects } from './prospects.js';
import type { QuickPlayer } from './quick-player.js';

// test/bench/compare-trials.ts measures what such settings gain.
/** How many orders of the unseen cards each round tries. A round drops the worse half of the choices. */
const ORDERS = [6, 10, 16, 32];
/** How many choices the rounds can bring down to one. */
export const MOST_CHOICES = 2 ** ORDERS.length;
/** How many more choices a trial makes after the one that it tests. */
const DEPTH = 8;
/** How much an estimate on the way counts, beside the one before it. Later ones know more, but are noisier. */
const FADING = 0.8;

/** The chance of a win at each choice after this one, if the unseen cards turn up in this order. */
export function chancesAfter(
  player: QuickPlayer,
  prospects: Prospects,
  first: Choice,
  order: readonly number[],
  depth: number,
): number[] {
  const chances: number[] = [];
  player.turnUpInOrder(order);
  player.take(first);
  while (chances.length < depth) {
    if (!player.hasUnseen) return [...chances, 1];
    const [best] = player.choices();
    if (!best) return [...chances, 0];
    player.board.state.set(best.state);
    chances.push(prospects.chance());
    player.take(best);
  }
  return chances;
}

/** A weighted mean of a trial's chances. */
export const blend = (chances: readonly number[], fading: number): number =>
  chances.reduceRight((later, chance) => fading * later + (1 - fading) * chance);

/**
 * The best of some choices in a game like Klondike, from the board's position, by successive halving. Whole playouts of guesses are too noisy to tell
 * them apart, since two choices turn up different cards. Here the unseen cards come in the same order
 * whichever pile is opened, which is fair because any of them is as likely in any place.
 */
export function bestByProspects<C extends Choice>(
  player: QuickPlayer,
  prospects: Prospects,
  choices: readonly C[],
  random: Random,
): C[] {
  const order = prospects.standings.unseen;
  let rivals = choices.map((choice) => ({ choice, total: 0 }));
  for (const orders of ORDERS) {
    for (let tried = 0; tried < orders && rivals.length > 1; tried++) {
      shuffleInPlace(order, random);
      for (const rival of rivals)
        rival.total += blend(chancesAfter(player, prospects, rival.choice, order, DEPTH), FADING);
    }
    rivals = rivals.sort((a, b) => b.total - a.total).slice(0, Math.ceil(rivals.length / 2));
  }
  return rivals.map(({ choice }) => choice);
}
