import { fastAccessors } from '../../core/at.js';
import { CardtapeError } from '../../core/errors.js';
import { limits } from '../../core/limits.js';
import { sumOf } from '../../core/lists.js';
import { quote } from '../../core/text/suggest.js';
import type { GameResult } from '../../game/fast-path.js';
import type { Payoff } from '../../game/game-type.js';
import { addDecimals, ExactSum } from './exact-sum.js';
import { binOf, type Lengths, startOfBin } from './lengths.js';
import { compareSeeds } from './seed-range.js';

const { float64At } = fastAccessors;

/** One game of a simulation. */
export interface SimulatedGame {
  readonly seed: string;
  readonly events: number;
}

/** The names of the stats that sum a player's gains and stakes. */
export interface Staking {
  readonly gain: string;
  readonly stake: string;
}

/** The totals of the games that ended one way. Sums are decimal text, so that they stay exact. */
export interface Tally {
  readonly games: number;
  /** The sum of their lengths. */
  readonly events: string;
  readonly lengths: Lengths;
  /** Among games of equal length, these name the lowest seed. */
  readonly shortest: SimulatedGame;
  readonly longest: SimulatedGame;
  /** The sum of each of the game's stats. */
  readonly sums: Readonly<Record<string, string>>;
  /** The sum of each one's squares. */
  readonly squares: Readonly<Record<string, string>>;
  /** In a game for a stake, the two stats that its payoff names. */
  readonly staking?: Staking | undefined;
  /** The sum of their products. */
  readonly netByWagered?: string | undefined;
}

interface StatSums {
  readonly name: string;
  readonly sum: ExactSum;
  readonly squares: ExactSum;
}

const LARGEST_STAT = 1e40;

/** Makes a {@link Tally} of games that come in seed order. `add` runs millions of times a second. */
export class TallyKeeper {
  #games = 0;
  readonly #events = new ExactSum();
  readonly #bins = new Float64Array(binOf(limits.events) + 1);
  #shortest: SimulatedGame = { seed: '', events: limits.events + 1 };
  #longest: SimulatedGame = { seed: '', events: -1 };
  readonly #stats: StatSums[] = [];
  readonly #staking: Staking | undefined;
  readonly #netByWagered = new ExactSum();

  constructor(payoff: Payoff) {
    this.#staking =
      payoff.unit === 'stake' ? { gain: payoff.gain, stake: payoff.stake } : undefined;
  }

  add(seed: string, { events, stats }: GameResult): void {
    this.#games++;
    this.#events.add(events);
    const bin = binOf(events);
    this.#bins[bin] = float64At(this.#bins, bin) + 1;
    if (events < this.#shortest.events) this.#shortest = { seed, events };
    if (events > this.#longest.events) this.#longest = { seed, events };
    let place = 0;
    for (const name in stats) {
      const value = stats[name];
      if (typeof value !== 'number' || !(Math.abs(value) < LARGEST_STAT)) {
        const problem = `the stat ${quote(name)} is ${String(value)}; it must be a number under ${LARGEST_STAT}`;
        throw new CardtapeError('game/bad-stat', problem);
      }
      // Stats nearly always come in the same order, which saves looking each one up.
      const expected = this.#stats[place++];
      const { sum, squares } = expected?.name === name ? expected : this.#statNamed(name);
      sum.add(value);
      squares.add(value * value);
    }
    const staking = this.#staking;
    if (staking) this.#netByWagered.add((stats[staking.gain] ?? 0) * (stats[staking.stake] ?? 0));
  }

  /** Nothing, if no game was added. */
  tally(): Tally | undefined {
    if (this.#games === 0) return undefined;
    const counts = Array.from(this.#bins, (count, bin) => [startOfBin(bin), count] as const);
    const written = (part: 'sum' | 'squares'): Record<string, string> =>
      Object.fromEntries(this.#stats.map((stat) => [stat.name, String(stat[part])]));
    return {
      games: this.#games,
      events: String(this.#events),
      lengths: Object.fromEntries(counts.filter(([, count]) => count > 0)),
      shortest: this.#shortest,
      longest: this.#longest,
      sums: written('sum'),
      squares: written('squares'),
      ...(this.#staking && { staking: this.#staking, netByWagered: String(this.#netByWagered) }),
    };
  }

  #statNamed(name: string): StatSums {
    let found = this.#stats.find((stat) => stat.name === name);
    if (!found) this.#stats.push((found = { name, sum: new ExactSum(), squares: new ExactSum() }));
    return found;
  }
}

function addByKey<T>(
  records: readonly Readonly<Record<string, T>>[],
  add: (values: readonly T[]) => T,
): Record<string, T> {
  const byKey = new Map<string, T[]>();
  for (const [key, value] of records.flatMap((record) => Object.entries(record))) {
    if (!byKey.get(key)?.push(value)) byKey.set(key, [value]);
  }
  const keys = [...byKey.keys()].sort();
  return Object.fromEntries(keys.map((key) => [key, add(byKey.get(key) ?? [])]));
}

/** The tally of all the games in one or more tallies. Their order makes no difference. */
export function addTallies(tallies: readonly Tally[]): Tally {
  const each = <K extends keyof Tally>(key: K): Tally[K][] => tallies.map((tally) => tally[key]);
  const extreme = (games: SimulatedGame[], sign: number): SimulatedGame =>
    games.reduce((a, b) =>
      (sign * (a.events - b.events) || compareSeeds(a.seed, b.seed)) <= 0 ? a : b,
    );
  const staking = each('staking').find(Boolean);
  return {
    games: sumOf(each('games')),
    events: addDecimals(each('events')),
    lengths: addByKey(each('lengths'), sumOf),
    shortest: extreme(each('shortest'), 1),
    longest: extreme(each('longest'), -1),
    sums: addByKey(each('sums'), addDecimals),
    squares: addByKey(each('squares'), addDecimals),
    ...(staking && { staking, netByWagered: addDecimals(each('netByWagered')) }),
  };
}
