import type { PatienceContext } from '../../model.js';
import type { Weights } from '../heuristic/weights.js';
import { withOpenStock } from '../position/open-cards.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { WorkMeter } from '../work-meter.js';
import { BestFirstSearch, PAUSED } from './best-first.js';
import { DiscardSearch } from './discard/discard-search.js';
import { discardGroups } from './discard/groups.js';
import { BoardSpace } from './spaces/board-space.js';
import { GridSpace } from './spaces/grid-space.js';

/**
 * Returns the winning moves, or `undefined` once it has proved that there are none. If the budget
 * runs out first, the work meter throws.
 */
export type Search = (context: PatienceContext) => number[] | undefined;

/** How many moves a search tries before another search gets a turn. */
const MOVES_PER_TURN = 10_000;
/** For each relaxed game in turn, how many draws' worth of the stock stays closed. */
const CLOSED_DRAWS = [0, 1, 2, 3];
/** How many moves each round gets in the first pass. */
const FIRST_ROUND_MOVES = 300;

/** Runs a search that has been started to its end. With no limit on moves, it never pauses. */
function finish(search: BestFirstSearch): number[] | undefined {
  const line = search.advance(Infinity);
  return line === PAUSED ? finish(search) : line;
}

/**
 * Alternates between the real game and relaxed ones with an open stock. If one of those is lost, so
 * is the real game. If it is won, that proves nothing, and the next keeps more of the stock closed.
 */
function alternateWithRelaxed(
  main: BestFirstSearch,
  relaxed: BestFirstSearch,
  { plan }: Rulebook,
): Search {
  const draw = plan.table.stock?.to === 'waste' ? plan.table.stock.draw : 1;
  // Drawn one at a time, every card is within reach whether it is open or not.
  const closed = draw === 1 ? [0] : CLOSED_DRAWS.map((draws) => draws * draw);
  return (context) => {
    main.start(context);
    let line = main.advance(MOVES_PER_TURN);
    for (const kept of closed) {
      if (line !== PAUSED) return line;
      relaxed.start(withOpenStock(context, kept));
      let relaxedLine = relaxed.advance(MOVES_PER_TURN);
      while (relaxedLine === PAUSED) {
        line = main.advance(MOVES_PER_TURN);
        if (line !== PAUSED) return line;
        relaxedLine = relaxed.advance(MOVES_PER_TURN);
      }
      if (!relaxedLine) return undefined;
    }
    return line === PAUSED ? finish(main) : line;
  };
}

/**
 * A beam search, for games whose deals, reshuffles or draws cannot be taken back. There are too many
 * positions between two of them to try them all, so each round gets the same number of moves. If that
 * finds no win, the search starts again with twice as many. Only a pass that cut no round short
 * proves a loss.
 */
function roundByRound(search: BestFirstSearch): Search {
  return (context) => {
    for (let moves = FIRST_ROUND_MOVES; ; moves *= 2) {
      let isComplete = true;
      search.start(context);
      do {
        const line = search.advance(moves);
        if (line === PAUSED) isComplete = false;
        else if (line) return line;
      } while (search.nextRound());
      if (isComplete) return undefined;
    }
  };
}

/** The search that suits a game's rules. */
export function makeSearch(book: Rulebook, weights: Weights, meter: WorkMeter): Search {
  if (book.plan.table.tableau.grid)
    return roundByRound(new BestFirstSearch(new GridSpace(book), meter));
  const groups = discardGroups(book);
  if (groups) {
    const search = new DiscardSearch(book, groups, meter);
    return (context) => search.run(context);
  }

  const newSearch = (): BestFirstSearch =>
    new BestFirstSearch(new BoardSpace(book, weights, meter), meter);
  const main = newSearch();
  if (book.hasRounds) return roundByRound(main);
  if (book.stockOpens) return alternateWithRelaxed(main, newSearch(), book);
  return (context) => {
    main.start(context);
    return finish(main);
  };
}
