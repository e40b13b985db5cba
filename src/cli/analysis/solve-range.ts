import { type VerdictCounts, winnableInterval } from '../../analysis/solve/solve-seeds.js';
import type { Verdict } from '../../analysis/solve/solve.js';
import { countSeeds, type SeedRange } from '../../analysis/stats/seed-range.js';
import { formatCount, formatCounted, formatInterval } from '../../analysis/stats/figures.js';
import { Pace } from '../../analysis/workers/pace.js';
import { runJobs } from '../../analysis/workers/run-jobs.js';
import type { Game } from '../../game/game.js';
import type { Options } from '../../game/options.js';
import type { Flags } from '../flags/flags.js';
import { catchInterrupt } from '../io/interrupt.js';
import { print, warn } from '../io/output.js';
import { showPace } from './progress.js';
import { SeedOrder } from '../../analysis/workers/seed-order.js';
import { makeThreads, memoryBudget } from './threads.js';

/** The flags of `solve` that a range needs. */
export interface RangeFlags extends Flags {
  readonly timeLimit: number;
  readonly jobs: number;
  readonly check?: boolean;
}

function summary(counts: VerdictCounts, json: boolean | undefined): string {
  const deals = counts.winnable + counts.unwinnable + counts.unknown;
  const interval = winnableInterval(counts);
  if (json) return JSON.stringify({ deals, ...counts, interval });
  const parts = Object.entries(counts).map(([name, count]) => `${formatCount(count)} ${name}`);
  const caveat = counts.unknown > 0 ? ', whichever way the unknown deals go' : '';
  return [
    `${formatCounted(deals, 'deal')}: ${parts.join(', ')}`,
    `Winnable: ${formatInterval(interval)} (95% interval${caveat})`,
  ].join('\n');
}

/** Decides each deal of a range on worker threads, and prints the verdicts in seed order. */
export async function solveRange(
  game: Game,
  options: Options,
  range: SeedRange,
  flags: RangeFlags,
): Promise<void> {
  const pace = new Pace(countSeeds(range), 'deal');
  const progress = showPace(flags.quiet, pace);
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };

  const order = new SeedOrder<Verdict>(range.first, (verdicts, first) => {
    const lines = verdicts.map((verdict, index) => {
      const seed = `${range.prefix}${first + index}`;
      counts[verdict]++;
      return flags.json ? JSON.stringify({ seed, verdict }) : `${seed} ${verdict}`;
    });
    if (process.stdout.isTTY) progress.erase();
    print(lines.join('\n'));
  });

  const settings = {
    options,
    timeLimit: flags.timeLimit,
    maxBytes: memoryBudget(Math.min(flags.jobs, pace.total)),
    checkAll: flags.check === true,
  };
  const threads = makeThreads(flags.jobs, flags.module);
  const interrupt = catchInterrupt({ atClosedPipe: true });
  await runJobs(range, threads, interrupt, async (thread, share, signal) => {
    const verdicts = await thread.run('solveSeeds', { game: game.id, settings, share }, signal);
    pace.reach(pace.done + verdicts.length);
    order.add(share.first, verdicts);
    return verdicts.length;
  }).finally(() => progress.stop());

  // The deals that Ctrl-C cut short are the hard ones, so leaving them out would bias the summary.
  order.close('unknown');
  if (pace.done < pace.total) warn(`Stopped after ${pace.count}.`);
  warn(summary(counts, flags.json));
}
