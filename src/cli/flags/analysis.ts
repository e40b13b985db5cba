import { availableParallelism } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import { DEFAULT_TIME_LIMIT } from '../../analysis/solve/solve.js';
import { parseSeedRange, type SeedRange } from '../../analysis/stats/seed-range.js';
import { readNumber } from '../../core/text/number.js';
import { Position } from '../../engine/position.js';
import type { Game } from '../../game/game.js';
import type { Options } from '../../game/options.js';
import { asUsage } from '../io/errors.js';
import { seconds, wholeNumber } from './common.js';
import { warnOfSeed } from './game.js';

const MOST_JOBS = 1024;

/** `--seeds A..B`. */
export function seedsOption(): Option {
  return new Option('--seeds <a..b>', 'a range with both ends included: 1..1000 or ms:1..32000');
}

/** The range that `--seeds` gives, once it is known to deal this game. */
export function chooseSeeds(game: Game, options: Options, text: string): SeedRange {
  return asUsage(() => {
    const range = parseSeedRange(text);
    Position.start(game, { seed: `${range.prefix}${range.first}`, options });
    warnOfSeed(`${range.prefix}${range.first}`);
    return range;
  });
}

/** `--jobs N`. */
export function jobsOption(): Option {
  return new Option('--jobs <n>', 'how many threads to use')
    .argParser(wholeNumber(1, MOST_JOBS))
    .default(availableParallelism(), 'one for each core');
}

/** `--time-limit SECONDS`, for each deal or position. */
export function timeLimitOption(each: string): Option {
  return new Option('--time-limit <seconds>', `how long to search each ${each}`)
    .argParser(seconds())
    .default(DEFAULT_TIME_LIMIT);
}

/** `--quiet`. */
export function quietOption(): Option {
  return new Option('--quiet', 'show no progress');
}

const MOST_EFFORT = 1000;

/** `--effort N`. */
export const effortOption = (): Option =>
  new Option('--effort <n>', 'how much work each fair value gets; 4 halves its interval')
    .argParser((text) => {
      const effort = readNumber(text, { whole: false });
      if (effort > 0 && effort <= MOST_EFFORT) return effort;
      throw new InvalidArgumentError(`It takes a number above 0, and at most ${MOST_EFFORT}.`);
    })
    .default(1);
