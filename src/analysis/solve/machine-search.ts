import type { Setup } from '../../game/context.js';
import type { Budget, Solution } from '../../game/fast-path.js';
import type { Game } from '../../game/game.js';
import { type Offer, type Sample, withAmount } from '../../game/strategy.js';
import { positionKey } from '../../engine/position-key.js';
import TinyQueue from 'tinyqueue';

/** A position that the search has reached, and the move that led to it. */
interface Reached {
  readonly move: string;
  readonly from: Reached | undefined;
  readonly progress: number;
  /** How many positions were reached before it. */
  readonly order: number;
  /** Dropped once its moves have been tried, to save memory. */
  position: Sample | undefined;
}

/** Moves that are still to be tried from a position. */
interface Untried {
  readonly from: Reached;
  readonly position: Sample;
  readonly moves: Iterable<string>;
}

/** Upper estimates: a reached position beside its key's text, and one whose moves are untried. */
const BYTES_A_KEY = 200;
const BYTES_A_POSITION = 3000;

/**
 * One turn in this many goes to the oldest position rather than the best. In a game that can go on
 * for ever, or whose measure misleads, that still finds a short win.
 */
const OLDEST_EVERY = 4;

/** The budget is asked once in this many moves, which take about a millisecond. */
const MOVES_A_TURN = 6;

/** Each offer, and of a range of amounts only the two ends. */
const mainMoves = (offers: readonly Offer[]): string[] =>
  offers.flatMap((offer) =>
    offer.gesture.kind === 'amount'
      ? [offer.text, withAmount(offer, offer.gesture.max)]
      : offer.text,
  );

function* innerAmounts(offer: Offer, min: number, max: number): Generator<string> {
  for (let amount = min + 1; amount < max; amount++) yield withAmount(offer, amount);
}

function lineTo(last: Reached): string[] {
  const moves = [];
  for (let step = last; step.from; step = step.from) moves.push(step.move);
  return moves.reverse();
}

/** The positions whose moves are still to be tried. */
class Frontier {
  /** Among equals the newest comes first, so a game with no measure is searched depth first. */
  readonly #best = new TinyQueue<Reached>(
    [],
    (a, b) => b.progress - a.progress || b.order - a.order,
  );
  readonly #inOrder: Reached[] = [];
  /** The amounts inside a range. A thousand bets at every turn would only hold the search up. */
  readonly #putOff: Untried[] = [];
  #oldest = 0;
  #turns = 0;
  #waiting = 0;

  constructor(private readonly progressOf: (position: Sample) => number) {}

  /** How many positions it holds. */
  get size(): number {
    return this.#waiting + this.#putOff.length;
  }

  add(position: Sample, move: string, from: Reached | undefined): void {
    const progress = this.progressOf(position);
    const reached = { move, from, progress, order: this.#inOrder.length, position };
    this.#best.push(reached);
    this.#inOrder.push(reached);
    this.#waiting++;
  }

  next(): Untried | undefined {
    const byAge = ++this.#turns % OLDEST_EVERY === 0;
    while (this.#waiting > 0) {
      const from = byAge ? this.#inOrder[this.#oldest++] : this.#best.pop();
      if (from?.position) return this.#open(from, from.position);
    }
    return this.#putOff.pop();
  }

  #open(from: Reached, position: Sample): Untried {
    from.position = undefined;
    this.#waiting--;
    const offers = position.legalMoves();
    for (const offer of offers) {
      if (offer.gesture.kind !== 'amount') continue;
      this.#putOff.push({
        from,
        position,
        moves: innerAmounts(offer, offer.gesture.min, offer.gesture.max),
      });
    }
    return { from, position, moves: mainMoves(offers) };
  }
}

/** Decides a position of any game on its machine, trying first the positions with most `progress`. */
export function searchMachine(
  game: Pick<Game, 'progress'>,
  setup: Setup,
  root: Sample,
  budget: Budget,
): Solution {
  const frontier = new Frontier(({ context }) => game.progress?.(context, setup) ?? 0);
  const seen = new Set([positionKey(root)]);
  let keyBytes = 0;
  let moves = 0;
  frontier.add(root, '', undefined);
  for (let untried = frontier.next(); untried; untried = frontier.next()) {
    for (const move of untried.moves) {
      const bytes = keyBytes + frontier.size * BYTES_A_POSITION;
      const isStopped = moves++ % MOVES_A_TURN === 0 && budget.shouldStop();
      if (bytes > budget.maxBytes || isStopped) return { verdict: 'unknown' };
      const tried = untried.position.try(move);
      if (!tried.accepted) continue;
      const { position, text } = tried;
      if (position.outcome === 'won')
        return { verdict: 'winnable', moves: [...lineTo(untried.from), text] };
      if (position.outcome !== 'playing') continue;
      const key = positionKey(position);
      if (seen.has(key)) continue;
      seen.add(key);
      keyBytes += 2 * key.length + BYTES_A_KEY;
      frontier.add(position, text, untried.from);
    }
  }
  return { verdict: 'unwinnable' };
}
