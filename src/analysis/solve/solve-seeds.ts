import { Position } from '../../engine/position.js';
import { randomSeed } from '../../game/dealing/deal.js';
import type { Game } from '../../game/game.js';
import type { Options } from '../../game/options.js';
import { atSeed } from '../simulate/play-seed.js';
import { type Interval, wilsonInterval } from '../stats/interval.js';
import type { SeedRange } from '../stats/seed-range.js';
import {
  checkSolution,
  checkSolvable,
  type SearchLimits,
  timedSearch,
  type Verdict,
} from './solve.js';

/** How each deal of a range is solved. */
export interface SolveSettings extends SearchLimits {
  readonly options: Options;
  /** Whether every solution is replayed through the machine, and not only a sample. */
  readonly checkAll: boolean;
}

/** The verdicts of a range's seeds, from its first until `shouldPause` is true after one. */
export type RangeSolver = (range: SeedRange, shouldPause: () => boolean) => Verdict[];

/** The sample is the first solution and every hundredth after it. */
const CHECK_EVERY = 100;

export function rangeSolver(
  game: Game,
  { options, checkAll, ...limits }: SolveSettings,
): RangeSolver {
  checkSolvable(Position.start(game, { seed: 0, options }));
  let solved = 0;
  const decide = (seed: string): Verdict => {
    try {
      const position = Position.start(game, { seed, options });
      const solution = timedSearch(position, limits);
      if (solution.verdict === 'winnable' && (checkAll || solved++ % CHECK_EVERY === 0)) {
        checkSolution(position, solution);
      }
      return solution.verdict;
    } catch (cause) {
      throw atSeed(seed, cause);
    }
  };
  return ({ prefix, first, last }, shouldPause) => {
    const verdicts: Verdict[] = [];
    do verdicts.push(decide(`${prefix}${first + verdicts.length}`));
    while (first + verdicts.length <= last && !shouldPause());
    return verdicts;
  };
}

/** How many deals had each verdict. */
export type VerdictCounts = Readonly<Record<Verdict, number>>;

/** The 95% interval for the share of winnable deals. An undecided deal might be either, so it widens it. */
export function winnableInterval({ winnable, unwinnable, unknown }: VerdictCounts): Interval {
  const deals = winnable + unwinnable + unknown;
  return [wilsonInterval(winnable, deals)[0], wilsonInterval(winnable + unknown, deals)[1]];
}

/** Another deal is usually quicker than a hard one, but in a hard game none is quick. */
const FIRST_TIME_LIMIT = 0.25;
const TIME_LIMIT_GROWTH = 1.2;

/** Tries random seeds, for as long as it takes, until one is proved winnable. */
export function winnableSeed(game: Game, options: Options, maxBytes: number): string {
  for (let timeLimit = FIRST_TIME_LIMIT; ;) {
    const seed = randomSeed();
    const position = Position.start(game, { seed, options });
    const { verdict } = checkSolution(position, timedSearch(position, { timeLimit, maxBytes }));
    if (verdict === 'winnable') return seed;
    if (verdict === 'unknown') timeLimit *= TIME_LIMIT_GROWTH;
  }
}
