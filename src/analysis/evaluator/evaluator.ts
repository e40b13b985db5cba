import { once } from '../../core/once.js';
import { Generator } from '../../core/random/generator.js';
import type { BuiltGame } from '../../engine/build-game.js';
import { playsAloneToWin } from '../../game/game-type.js';
import type { SeatObserver, Sample } from '../../game/strategy.js';
import { fastPathOf } from '../fast-path.js';
import { isFullyKnown, seedFor, unseenKeys } from '../guesses/sight.js';
import { countedSearch } from '../solve/counted-search.js';
import { byCalculation } from './by-calculation.js';
import { ByGuesses } from './by-guesses.js';
import { BySearch } from './by-search.js';
import { fieldOf } from './field.js';
import type { Inquiry } from './inquiry.js';
import type { Method } from './method.js';

/**
 * Answers one question for any game: what is each of this seat's moves worth? `planner` takes its
 * best answer, a hint lists them, and a review asks along a line. It is given an observer alone, so
 * it cannot peek.
 */
export class Evaluator {
  static readonly of = once((built: BuiltGame) => new Evaluator(built));

  readonly method: Method;

  private constructor(built: BuiltGame) {
    const { evaluator = {}, solver, isExact } = fastPathOf(built);
    const search = countedSearch(built);
    const quickSearch = solver && built.type.payoff.unit === 'win' ? search : undefined;
    this.method = { built, quick: evaluator, isExact, search, quickSearch };
  }

  /** The whole position, if the seat plays alone for a win and knows all that will ever matter. */
  openPosition(observer: SeatObserver): Sample | undefined {
    const { game, type } = this.method.built;
    const unseen = playsAloneToWin(type) ? unseenKeys(observer).length : Infinity;
    const guess = unseen <= 1 ? observer.sample(new Generator('')) : undefined;
    return guess && isFullyKnown(game, guess, unseen) ? guess : undefined;
  }

  /**
   * Begins to study the decision of a seat that has a legal move. The observer must stay where it is.
   *
   * @param win - A win from here that the player has been following, in an open position.
   */
  inquire(observer: SeatObserver, win?: readonly string[]): Inquiry {
    const { method } = this;
    const seed = seedFor(observer);
    const field = fieldOf(method, observer, seed);
    const calculated = byCalculation(method, observer, field);
    if (calculated) return calculated;
    const byGuesses = new ByGuesses(method, observer, field, seed);
    const position = this.openPosition(observer);
    return position ? new BySearch(method, position, byGuesses, win) : byGuesses;
  }
}
