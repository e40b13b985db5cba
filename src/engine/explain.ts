import type { AnyStateNode, StateValue } from 'xstate';
import { type Refusal, type Trace, traced } from '../core/rules/rule.js';
import { nameOf } from '../game/chart.js';
import type { Attempt } from '../game/context.js';
import type { Game } from '../game/game.js';
import type { Move } from '../game/notation.js';
import type { View } from '../game/view.js';
import { buildGame, type BuiltGame } from './build-game.js';
import { activeStates, stateValueOf } from './states.js';

const adviceIn = (innermostFirst: readonly AnyStateNode[]): string | undefined =>
  innermostFirst.find((node) => node.description)?.description;

/** The states of a view, innermost first. */
const statesIn = (game: Game, { options, states }: View): AnyStateNode[] => {
  const { root } = buildGame(game, options).machine;
  return [root, ...activeStates(root, stateValueOf(states))].reverse();
};

/** What the seat to move has to do, as its state's description has it: `play a card`. */
export const adviceAt = (game: Game, view: View): string | undefined =>
  adviceIn(statesIn(game, view).slice(0, -1));

/** Whether a kind of move belongs to the phase that the game is in, whatever the rules say of it. */
export const isInPhase = (game: Game, view: View, { type }: Move): boolean =>
  statesIn(game, view).some((node) => node.transitions.has(type));

function notNow(type: string, innermostFirst: readonly AnyStateNode[]): Refusal {
  const why =
    adviceIn(innermostFirst) ?? `the game is in the state "${innermostFirst[0]?.key ?? ''}"`;
  return { code: 'not-now', reason: `you cannot ${type} now: ${why}` };
}

/**
 * Traces the guards that XState tries for a move, in its order: innermost state first, until one
 * passes. XState ignores a refused event in silence, so this is where a refusal gets its reason.
 */
export function explain(
  { machine, guards }: BuiltGame,
  value: StateValue,
  attempt: Attempt,
): Trace {
  const { type } = attempt.move;
  const states = [machine.root, ...activeStates(machine.root, value)].reverse();
  const tried: Trace[] = [];
  for (const { guard } of states.flatMap((node) => node.transitions.get(type) ?? [])) {
    const name = guard === undefined || typeof guard === 'function' ? '' : nameOf(guard);
    const rule = guards[name]?.trace(attempt);
    if (!rule) return traced(type, undefined, tried);
    tried.push(traced(name, rule.refusal, [rule]));
    if (!rule.refusal) return traced(type, undefined, tried);
  }
  return traced(type, tried[0]?.refusal ?? notNow(type, states), tried);
}
