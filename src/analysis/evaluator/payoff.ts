import { at } from '../../core/at.js';
import { sumOf } from '../../core/lists.js';
import type { BuiltGame } from '../../engine/build-game.js';
import type { Playout } from '../../game/evaluation.js';
import type { GameType, Payoff } from '../../game/game-type.js';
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

/** By default the match counts for more than a hand is likely to bring. */
export const prizeOf = ({ swing = 1, prize = 2 * swing }: Payoff): number => prize;

/** How much a seat wants a result: its margin over the other sides, and above all the match. Higher is better. */
export function meritOf(
  { sides, payoff, lowestWins }: GameType,
  seat: number,
  { scores, winners = [] }: Pick<Playout, 'scores' | 'winners'>,
): number {
  const sign = lowestWins ? -1 : 1;
  const others = sides.filter((side) => !side.includes(seat)).flat();
  if (payoff.unit !== 'points' || others.length === 0) return sign * at(scores, seat - 1);
  const average = (seats: readonly number[]): number =>
    sumOf(seats.map((each) => at(scores, each - 1))) / seats.length;
  const margin = average(sides.find((side) => side.includes(seat)) ?? [seat]) - average(others);
  const match = winners.length === 0 ? 0 : winners.includes(seat) ? 1 : -1;
  return sign * margin + match * prizeOf(payoff);
}

/** An interval cut down to what this hand can bring the view's seat. */
export function withinRange({ payoff }: GameType, view: View, [low, high]: Interval): Interval {
  const [least, most] = payoff.range ?? [-Infinity, Infinity];
  const before = payoff.unit === 'points' ? at(view.scores, view.seat - 1) : 0;
  return [Math.max(low, before + least), Math.min(high, before + most)];
}

/** The 95% interval of the mean of some payoffs. A share of wins gets Wilson's, which holds near 0 and 1. */
export function intervalOf(type: GameType, view: View, payoffs: readonly number[]): Interval {
  const { length } = payoffs;
  if (type.payoff.unit === 'win') return wilsonInterval(sumOf(payoffs), length);
  const { mean, error } = meanOf(payoffs);
  const { range, swing = 1 } = type.payoff;
  if (error > 0) {
    const [low, high] = withinRange(type, view, around(mean, error, length));
    // With no range declared, the payoffs that came up are all that is known of it.
    return range
      ? [low, high]
      : [Math.max(low, Math.min(...payoffs)), Math.min(high, Math.max(...payoffs))];
  }
  // The rule of three: what never happened in n guesses may still happen in 3 of n.
  const [least, most] = range
    ? withinRange(type, view, [-Infinity, Infinity])
    : [mean - swing, mean + swing];
  const share = Math.min(1, 3 / length);
  return [mean - share * (mean - least), mean + share * (most - mean)];
}
