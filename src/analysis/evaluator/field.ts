import { Generator } from '../../core/random/generator.js';
import { shuffleInPlace } from '../../core/random/shuffle.js';
import type { Line } from '../../game/evaluation.js';
import type { SeatObserver } from '../../game/strategy.js';
import { ruleOfThumb } from '../guesses/play-on.js';
import type { Method } from './method.js';

/** Where there are more legal moves than this for each effort, only some are weighed. */
const MOVES_AN_EFFORT = 25;

/** The lines that are in the running at a decision. */
export interface Field {
  /** Whether the rule of thumb would resign. */
  readonly isGivenUp: boolean;
  /** As many as this effort can weigh, the rule of thumb's first. */
  lines(effort: number): readonly Line[];
}

/** A family's own lines, or else the move of the game's usual strategy and then the other legal ones. */
export function fieldOf({ built, quick }: Method, observer: SeatObserver, seed: string): Field {
  const random = new Generator(`${seed} field`);
  const own = quick.lines?.(observer, random);
  if (own) return { isGivenUp: own.length === 0, lines: () => own };

  const { game, options, rules } = built;
  const legal = observer.legalMoves().map(({ text }) => text);
  const answer = ruleOfThumb(game).start({ options, rules, random }).choose(observer);
  // A strategy may spell its move in any way, and a guess gives the spelling that is recorded.
  const usual = legal.includes(answer)
    ? { accepted: true, text: answer }
    : observer.sample(random).try(answer);
  shuffleInPlace(legal, random);
  const moves = [...new Set([...(usual.accepted ? [usual.text] : []), ...legal])];
  return {
    isGivenUp: !usual.accepted,
    lines: (effort) => moves.slice(0, Math.ceil(MOVES_AN_EFFORT * effort)).map((move) => [move]),
  };
}
