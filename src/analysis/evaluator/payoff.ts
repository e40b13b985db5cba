import { at } from '../../core/at.js';
import { sumOf } from '../../core/lists.js';
import type { BuiltGame } from '../../engine/build-game.js';
import type { GameType } from '../../game/game-type.js';
import type { View } from '../../game/view.js';
import { around, type Interval, wilsonInterval } from '../stats/interval.js';
import { meanOf } from './evaluation.js';

/** Each seat's payoff for the play between two views: its score, or its gain on each unit staked. */
export function payoffsBetween({ game, type }: BuiltGame, from: View, to: View): readonly number[] {
  const { payoff } = type;
  if (payoff.unit !== 'stake') return to.scores;
  const change = (stat: string): number =>
    (game.stats(to)[stat] ?? 0) - (game.stats(from)[stat] ?? 0);
  const staked = change(payoff.stake);
  return [staked > 0 ? change(payoff.gain) / staked : 0];
}

/** How much a seat wants these payoffs. Higher is better. */
export const meritOf = (
  { lowestWins }: GameType,
  seat: number,
  payoffs: readonly number[],
): number => (lowestWins ? -1 : 1) * at(payoffs, seat - 1);

/** An interval cut down to what this hand can bring the view's seat. */
export function withinRange({ payoff }: GameType, view: View, [low, high]: Interval): Interval {
  const [least, most] = payoff.range ?? [-Infinity, Infinity];
  const before = payoff.unit === 'points' ? at(view.scores, view.seat - 1) : 0;
  return [Math.max(low, before + least), Math.min(high, before + most)];
}

/** The 95% interval of the mean of some payoffs. A share of wins gets Wilson's, which holds near 0 and 1. */
export function intervalOf({ payoff }: GameType, payoffs: readonly number[]): Interval {
  if (payoff.unit === 'win') return wilsonInterval(sumOf(payoffs), payoffs.length);
  const { mean, error } = meanOf(payoffs);
  return around(mean, error, payoffs.length);
}
