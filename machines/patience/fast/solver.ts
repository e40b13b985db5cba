import type { Budget, Solution, Solver } from '../../../src/game/fast-path.js';
import type { PatienceContext } from '../model.js';
import { CardCosts } from './heuristic/card-costs.js';
import { weightsFor } from './heuristic/families.js';
import { Board } from './position/board.js';
import { Grid } from './position/grid.js';
import { MoveWriter } from './position/move-writer.js';
import { Stacks } from './position/stacks.js';
import type { BookFor, Rulebook } from './rules/rulebook.js';
import { makeSearch, type Search } from './search/make-search.js';
import { GaveUp, WorkMeter } from './work-meter.js';

/** A solver keeps its arrays for the next deal, unless a hard one has made them larger than this. */
const MOST_BYTES_KEPT = 32 * 2 ** 20;

/** A search with its arrays, which are reused from one deal to the next. */
class Workspace {
  readonly book: Rulebook;
  readonly meter: WorkMeter;
  readonly #search: Search;
  readonly #board: Board | Grid;
  readonly #writer: MoveWriter;

  constructor(book: Rulebook, budget: Budget) {
    const weights = weightsFor(book);
    this.book = book;
    this.meter = new WorkMeter(budget);
    this.#search = makeSearch(book, weights, this.meter);
    this.#board = book.plan.table.tableau.grid
      ? new Grid(book)
      : new Board(book, new Stacks(book, new CardCosts(book, weights), this.meter));
    this.#writer = new MoveWriter(book);
  }

  decide(context: PatienceContext, budget: Budget): Solution {
    this.meter.restart(budget);
    const line = this.#search(context);
    if (!line) return { verdict: 'unwinnable' };
    // The search's moves leave out draws, flips and safe moves. Replaying them on a board with a
    // writer attached spells out every step for the machine.
    this.#board.read(context, this.#writer);
    for (const move of line) this.#board.play(move);
    return { verdict: 'winnable', moves: this.#writer.finish() };
  }
}

/**
 * A solver for one game under one set of options, given the rulebook for each deal's base rank. It
 * answers `unknown` if its budget runs out.
 */
export function makeSolver(bookFor: BookFor): Solver<PatienceContext> {
  let kept: Workspace | undefined;
  return {
    solve(context, budget) {
      const book = bookFor(context);
      let workspace = kept?.book === book && kept.meter.bytes <= budget.maxBytes ? kept : undefined;
      // A search that gives up may stop half way through an update, so its workspace is not reused.
      kept = undefined;
      try {
        workspace ??= new Workspace(book, budget);
        const solution = workspace.decide(context, budget);
        if (workspace.meter.bytes <= MOST_BYTES_KEPT) kept = workspace;
        return solution;
      } catch (error) {
        if (error instanceof GaveUp) return { verdict: 'unknown' };
        throw error;
      }
    },
  };
}
