import { CardtapeError } from '../../core/errors.js';
import { Generator } from '../../core/random/generator.js';
import { isRecord } from '../../core/records.js';
import { buildGame } from '../../engine/build-game.js';
import type { Strategy } from '../../game/strategy.js';
import type { Witness } from '../../seats/witness.js';
import { observerOf } from '../guesses/observer.js';

/** Untyped code may make a strategy's function `async`, but a simulation does not wait for its player. */
function notPromised<T>(result: T, name: string): T {
  if (!(result instanceof Promise)) return result;
  // Its rejection would otherwise end the program before this error is reported.
  result.catch(() => undefined);
  const problem = `${name}() returned a promise; a strategy must answer at once, so it cannot be async`;
  throw new CardtapeError('strategy/faulty', problem);
}

function moveText(choice: unknown): string {
  const isPlainObject = isRecord(choice) && choice.toString === Object.prototype.toString;
  const returned = choice === undefined ? 'nothing' : isPlainObject && 'an object';
  if (!returned) return String(choice);
  const problem = `choose() returned ${returned}; return a move's text, such as an offer's \`text\``;
  throw new CardtapeError('strategy/faulty', problem);
}

/** Starts a strategy in a witness's seat. Each call of the result gives its answer to what has been seen by then. */
export function sitDown(
  witness: Witness,
  strategy: Strategy,
  luck: readonly number[],
): () => string {
  const generator = Generator.from(luck);
  const random = Object.freeze({ below: (bound: number) => generator.below(bound) });
  const { options, rules } = buildGame(witness.game, witness.view.options);
  const chooser = notPromised(strategy.start({ options, rules, random }), 'start');
  const observer = observerOf(witness);
  return () => moveText(notPromised(chooser.choose(observer), 'choose'));
}
