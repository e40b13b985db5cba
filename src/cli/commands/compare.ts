import type { Command } from 'commander';
import { countSeeds } from '../../analysis/stats/seed-range.js';
import { Pace } from '../../analysis/workers/pace.js';
import { compareOnJobs } from '../../analysis/workers/run-jobs.js';
import { showPace } from '../analysis/progress.js';
import { printComparison } from '../analysis/simulation-report.js';
import { chooseSeeds } from '../flags/analysis.js';
import {
  addExperimentOptions,
  chooseSettings,
  type ExperimentFlags,
  jobsFor,
} from '../flags/experiment.js';
import { chooseGame } from '../flags/game.js';
import { chooseBot } from '../flags/seats.js';
import { UsageError } from '../io/errors.js';
import { catchInterrupt } from '../io/interrupt.js';
import { warn } from '../io/output.js';

async function compareCommand(name: string, flags: ExperimentFlags): Promise<void> {
  const game = await chooseGame(name, flags);
  const [first, second, ...more] = flags.strategy.map((each) => chooseBot(game, each));
  if (first === undefined || second === undefined || more.length > 0) {
    throw new UsageError('compare takes --strategy twice');
  }
  const contest = { ...chooseSettings(game, flags), strategies: [first, second] as const };
  const range = chooseSeeds(game, contest.options, flags.seeds);

  const pace = new Pace(countSeeds(range), 'seed');
  const progress = showPace(flags.quiet, pace);
  const comparison = await compareOnJobs(
    { contest, range },
    await jobsFor(flags),
    catchInterrupt(),
    ({ games }) => pace.reach(games),
  ).finally(() => progress.stop());

  if (pace.done < pace.total) warn(`Stopped after ${pace.count}.`);
  printComparison(comparison, flags.json);
}

/** Adds `compare`. */
export function addCommand(program: Command): void {
  const command = program.command('compare').description('play the same seeds with two strategies');
  addExperimentOptions(command, 'one of the two strategies (give it twice)').action(compareCommand);
}
