import type { AnyStateNode, AnyTransitionDefinition } from 'xstate';
import { isRecord } from '../core/records.js';
import { buildGame } from '../engine/build-game.js';
import { statePath, transitionId } from '../engine/states.js';
import type { Game } from '../game/game.js';
import type { Options } from '../game/options.js';

/** A transition, as a chart shows it. */
export interface Transition {
  /** As a position's steps report it. */
  readonly id: string;
  readonly source: string;
  /** A transition with no target runs its actions and stays where it is. */
  readonly target: string | undefined;
  /** A move's type, `always` or `done`. */
  readonly event: string;
  readonly guard: string | undefined;
  readonly actions: readonly string[];
  /** Its place, from 1, in the order of trial, if its state has several for this event. */
  readonly priority: number | undefined;
}

/** A state, with those inside it. A game's statechart is its root state. */
export interface State {
  /** As a view reports it. The root's is empty. */
  readonly path: string;
  readonly name: string;
  readonly type: AnyStateNode['type'];
  /** For a history state: how much of its parent it remembers. */
  readonly history: false | 'shallow' | 'deep';
  readonly description: string | undefined;
  /** The path of the inner state that is entered first. */
  readonly initial: string | undefined;
  readonly entry: readonly string[];
  readonly exit: readonly string[];
  readonly transitions: readonly Transition[];
  readonly states: readonly State[];
}

/** A game's guards and actions are all given by name. */
const names = (named: readonly unknown[]): string[] =>
  named.map((each) => String(isRecord(each) ? each.type : each));

function eventName(type: string): string {
  if (type.startsWith('xstate.done.')) return 'done';
  return type || 'always';
}

function readRivals(rivals: readonly AnyTransitionDefinition[]): Transition[] {
  return rivals.map((transition, index) => ({
    id: transitionId(transition),
    source: statePath(transition.source),
    target: transition.target?.map(statePath)[0],
    event: eventName(String(transition.eventType)),
    guard: transition.guard && names([transition.guard])[0],
    actions: names(transition.actions),
    priority: rivals.length > 1 ? index + 1 : undefined,
  }));
}

// XState's own toDirectedGraph leaves out guards and `always` transitions.
function readState(node: AnyStateNode): State {
  return {
    path: statePath(node),
    name: node.key,
    type: node.type,
    history: node.type === 'history' && (node.history || 'shallow'),
    description: node.description,
    initial: node.type === 'compound' ? node.initial.target.map(statePath)[0] : undefined,
    entry: names(node.entry),
    exit: names(node.exit),
    transitions: [...node.transitions.values(), node.always ?? []].flatMap(readRivals),
    states: Object.values<AnyStateNode>(node.states).map(readState),
  };
}

/** The statechart of the machine that runs a game. */
export function readStatechart(game: Game, options: Options): State {
  return { ...readState(buildGame(game, options).machine.root), name: game.name };
}

/** A state and every state inside it, outermost first. */
export function statesOf(state: State): State[] {
  return [state, ...state.states.flatMap(statesOf)];
}

/** How many states lie around a state. */
export const depthOf = ({ path }: State): number => (path ? path.split('.').length : 0);

/** Every transition of a state and of those inside it. */
export function transitionsOf(state: State): Transition[] {
  return statesOf(state).flatMap((each) => each.transitions);
}

/** A state's name, after the usual mark of a history state: `H`, or `H*` for a deep one. */
export function stateLabel({ name, history }: State): string {
  if (!history) return name;
  return `(${history === 'deep' ? 'H*' : 'H'}) ${name}`;
}

/** `event [guard] / action`, without the parts that the transition lacks. */
export function transitionLabel({ event, guard, actions }: Transition): string {
  return event + (guard ? ` [${guard}]` : '') + (actions.length ? ` / ${actions.join(', ')}` : '');
}
