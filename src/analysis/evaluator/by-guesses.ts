import { at } from '../../core/at.js';
import { sumOf } from '../../core/lists.js';
import { Generator } from '../../core/random/generator.js';
import type { Line } from '../../game/evaluation.js';
import type { Observer, Sample } from '../../game/strategy.js';
import { unseenKeys } from '../guesses/sight.js';
import { type Evaluation, meanOf, unknown } from './evaluation.js';
import type { Field } from './field.js';
import type { Effort, Inquiry } from './inquiry.js';
import type { Method } from './method.js';
import { intervalOf, meritOf, withinRange } from './payoff.js';
import { playOutOnMachine } from './playout.js';
import { type Trial, Trials } from './trials.js';

/** How many moves of playouts an effort of 1 buys. */
const WORK_AN_EFFORT = 5000;

/** Where values are wanted, this share of the work goes to finding the best line. */
const CHOOSING_SHARE = 0.4;

/** Values moves by guessing the unseen cards, and playing each move out fairly in the same guesses. */
export class ByGuesses implements Inquiry {
  readonly isOpen = false;
  /** The best of several noisy values is likely too high, so one series chooses and another measures. */
  readonly #choosing: Trials;
  readonly #measuring: Trials;

  constructor(
    private readonly method: Method,
    private readonly observer: Observer,
    readonly field: Field,
    seed: string,
  ) {
    this.#choosing = this.#trials(`${seed} choosing`);
    this.#measuring = this.#trials(`${seed} measuring`);
  }

  bestLine({ effort }: Effort): Line | undefined {
    const [best] = this.#choosing.race(WORK_AN_EFFORT * effort, this.field.lines(effort));
    if (!best || !this.field.isGivenUp) return best;
    // The rule of thumb has resigned, so play goes on only for something that the seat lacks.
    const { view } = this.observer;
    const now = meritOf(this.method.built.type, view.seat, view.scores);
    const trials = this.#choosing.of(
      best,
      this.#choosing.spend(WORK_AN_EFFORT * effort * CHOOSING_SHARE, [best]),
    );
    return trials.some(({ merit }) => merit > now) ? best : undefined;
  }

  evaluate(moves: readonly string[], { effort }: Effort): Evaluation[] {
    const work = WORK_AN_EFFORT * effort;
    const ranked = this.#choosing.race(
      work * CHOOSING_SHARE,
      this.field.lines(effort * CHOOSING_SHARE),
    );
    const wanted = new Set([...(ranked[0]?.slice(0, 1) ?? []), ...moves]);
    const lines = [...wanted].map(
      (move): Line => ranked.find(([first]) => first === move) ?? [move],
    );
    const guesses = this.#measuring.spend(work * (1 - CHOOSING_SHARE), lines);
    const results = lines.map((line) => this.#measuring.of(line, guesses));
    const isBlind =
      this.method.built.type.payoff.unit === 'win' &&
      results.flat().every(({ payoff }) => payoff === 0);
    const progressOf = (index: number): number =>
      sumOf(at(results, index).map(({ progress }) => progress));
    const others = [...lines.keys()].slice(1).sort((a, b) => progressOf(b) - progressOf(a));
    return [0, ...others].map((index) => {
      const [move] = at(lines, index);
      return isBlind ? unknown(move) : this.#estimate(move, at(results, index));
    });
  }

  #estimate(move: string, trials: readonly Trial[]): Evaluation {
    const { type } = this.method.built;
    const payoffs = trials.map(({ payoff }) => payoff);
    const merits = trials.map(({ merit }) => merit);
    const interval = withinRange(type, this.observer.view, intervalOf(type, payoffs));
    return {
      worth: { move, basis: 'estimated', value: meanOf(payoffs).mean, interval },
      merit: meanOf(merits),
      merits,
    };
  }

  #trials(seed: string): Trials {
    const { observer } = this;
    const { built, quick, quickSearch } = this.method;
    const { seat } = observer.view;
    const unseen = unseenKeys(observer);
    const guesses: Sample[] = [];
    return new Trials((line, number) => {
      const guess = (guesses[number] ??= observer.sample(new Generator(seed, number)));
      // Every line meets the same luck in a guess, where the rule of thumb has any.
      const {
        scores,
        progress = 0,
        work,
      } = quick.playOut?.(guess, line) ??
      playOutOnMachine(
        built,
        quickSearch,
        { guess, unseen, random: new Generator(seed, ~number) },
        line,
      );
      return {
        payoff: at(scores, seat - 1),
        merit: meritOf(built.type, seat, scores),
        progress,
        work,
      };
    });
  }
}
