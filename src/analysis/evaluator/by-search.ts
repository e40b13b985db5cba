import type { Line } from '../../game/evaluation.js';
import type { Solution } from '../../game/fast-path.js';
import type { Sample } from '../../game/strategy.js';
import { type Evaluation, proved, unknown } from './evaluation.js';
import type { Field } from './field.js';
import type { Effort, Inquiry } from './inquiry.js';
import type { Method } from './method.js';

/** How many turns of searching an effort of 1 buys. A turn takes about a millisecond. */
const TURNS_AN_EFFORT = 5000;

/** Most positions are decided at once, so all get a short search before any gets a long one. */
const FIRST_TURNS = 30;
const TURNS_GROWTH = 6;

/** Stands for the position before any move. */
const HERE = '';

/** Proves what moves are worth where nothing is hidden. A move whose search runs out is unknown. */
export class BySearch implements Inquiry {
  readonly isOpen = true;
  readonly #searched = new Map<string, Solution & { readonly turns: number }>();

  /**
   * @param fallback - Chooses when no win is found.
   * @param win - A win from here that the player has been following. It is kept to.
   */
  constructor(
    private readonly method: Method,
    private readonly position: Sample,
    private readonly fallback: Inquiry,
    win: readonly string[] | undefined,
  ) {
    if (win) this.#searched.set(HERE, { verdict: 'winnable', moves: win, turns: 0 });
  }

  get field(): Field {
    return this.fallback.field;
  }

  bestLine(effort: Effort): Line | undefined {
    const here = this.#solve([HERE], effort).get(HERE);
    if (here?.verdict === 'unwinnable') return undefined;
    const [first, ...rest] = here?.verdict === 'winnable' ? here.moves : [];
    return first === undefined ? this.fallback.bestLine(effort) : [first, ...rest];
  }

  evaluate(moves: readonly string[], effort: Effort): Evaluation[] {
    const here = this.#solve([HERE], effort).get(HERE);
    if (here?.verdict === 'unwinnable') return moves.map((move) => proved(move, 0));
    const winning = here?.verdict === 'winnable' ? here.moves.slice(0, 1) : [];
    const usual =
      winning.length > 0
        ? []
        : (this.fallback.bestLine({ effort: 0.2 * effort.effort })?.slice(0, 1) ?? []);
    const others = [...new Set([...usual, ...moves])].filter((move) => !winning.includes(move));
    const solutions = this.#solve(others, effort);
    return [
      ...winning.map((move) => proved(move, 1)),
      ...others.map((move) => {
        const verdict = solutions.get(move)?.verdict ?? 'unknown';
        return verdict === 'unknown' ? unknown(move) : proved(move, Number(verdict === 'winnable'));
      }),
    ];
  }

  /** Searches after each move, longer and longer, until all are decided or the effort is spent. */
  #solve(
    moves: readonly string[],
    { effort, searchEffort = effort }: Effort,
  ): Map<string, Solution> {
    const solutions = new Map<string, Solution>();
    let left = TURNS_AN_EFFORT * searchEffort;
    let open = moves;
    for (let turns = FIRST_TURNS; open.length > 0 && left > 0; turns *= TURNS_GROWTH) {
      const isLast = turns * open.length >= left;
      const allowed = Math.max(FIRST_TURNS, isLast ? left / open.length : turns);
      for (const move of open) {
        const solution = this.#search(move, allowed);
        left -= solution.turns;
        solutions.set(move, solution);
      }
      open = isLast ? [] : open.filter((move) => solutions.get(move)?.verdict === 'unknown');
    }
    return solutions;
  }

  /** A search that took no more turns before would do just the same again, so it is not repeated. */
  #search(move: string, turns: number): Solution & { readonly turns: number } {
    const known = this.#searched.get(move);
    if (known && (known.verdict === 'unknown' ? known.turns >= turns : known.turns <= turns))
      return { ...known, turns: Math.min(known.turns, turns) };
    const tried = move === HERE ? undefined : this.position.try(move);
    const found = this.method.search(tried?.accepted ? tried.position : this.position, turns);
    this.#searched.set(move, found);
    return found;
  }
}
