/** Threads finish their shares of a range in any order. This hands the results on in that of the seeds. */
export class SeedOrder<T> {
  /** Shares that finished before an earlier one, by their first seed. */
  readonly #early = new Map<number, readonly T[]>();
  #next: number;

  /** @param deliver - Is given the results of consecutive seeds, and the first of those seeds. */
  constructor(
    first: number,
    private readonly deliver: (results: readonly T[], first: number) => void,
  ) {
    this.#next = first;
  }

  add(first: number, results: readonly T[]): void {
    this.#early.set(first, results);
    for (let due = this.#early.get(this.#next); due; due = this.#early.get(this.#next)) {
      this.#early.delete(this.#next);
      this.deliver(due, this.#next);
      this.#next += due.length;
    }
  }

  /** Hands on what an interruption left waiting. `missing`, if given, is the result of each seed in a gap. */
  close(missing?: T): void {
    for (const [first, results] of [...this.#early].sort(([a], [b]) => a - b)) {
      if (missing !== undefined && first > this.#next)
        this.deliver(Array<T>(first - this.#next).fill(missing), this.#next);
      this.deliver(results, first);
      this.#next = first + results.length;
    }
  }
}
