import { formatCount, formatCounted, formatDuration } from '../stats/figures.js';

/** The first shares are tiny and run on cold code, so a shorter sample is many times too slow. */
const LEAST_SAMPLE_MILLISECONDS = 2000;

/** Follows a long run, to say how far it has got. */
export class Pace {
  done = 0;
  /** The first report. The time before it went on starting workers, and says nothing of the rest. */
  #first: { readonly done: number; readonly time: number } | undefined;

  constructor(
    readonly total: number,
    private readonly noun: string,
  ) {}

  reach(done: number, time = performance.now()): void {
    this.done = done;
    this.#first ??= { done, time };
  }

  /** `1,200 of 5,000 games`. */
  get count(): string {
    return `${formatCount(this.done)} of ${formatCounted(this.total, this.noun)}`;
  }

  /** `1,200 of 5,000 games, 12 s left`, or the count alone until the pace is known. */
  describe(time = performance.now()): string {
    const first = this.#first;
    if (!first || first.done === this.done || time - first.time < LEAST_SAMPLE_MILLISECONDS)
      return this.count;
    const secondsEach = (time - first.time) / 1000 / (this.done - first.done);
    return `${this.count}, ${formatDuration(secondsEach * (this.total - this.done))} left`;
  }
}
