import { isRecord } from '../../core/records.js';
import { suggestion } from '../../core/text/suggest.js';
import type { Chart, ChartTransition, ChartTransitions } from '../../game/chart.js';
import { FINAL_STATES } from '../../game/context.js';
import { faultyGame, warnOfGame } from './faults.js';

const STATE_KEYS = [
  ...['type', 'description', 'initial', 'states', 'on', 'always', 'onDone', 'entry', 'exit'],
  ...['history', 'target', 'id', 'options'],
];
const TRANSITION_KEYS = ['target', 'guard', 'actions', 'reenter'];

/** The names that a chart may use, by their kind. */
type Names = Readonly<Record<'guard' | 'action' | 'move', readonly string[]>>;

/** Each state of a chart, with its path. */
function statesIn(state: Chart, path = 'game'): [path: string, state: Chart][] {
  const inner = Object.entries(state.states ?? {});
  return [[path, state], ...inner.flatMap(([name, child]) => statesIn(child, `${path}.${name}`))];
}

const asList = (transitions: ChartTransitions | undefined): ChartTransition[] =>
  [transitions ?? []].flat().map((each) => (typeof each === 'string' ? { target: each } : each));

function checkState(id: string, path: string, state: Chart, names: Names): void {
  const fault = (problem: string): Error => faultyGame(id, `state "${path}" ${problem}`);
  const checkNames = (kind: string, used: unknown, known: readonly string[]): void => {
    for (const named of [used ?? []].flat()) {
      const name: unknown = isRecord(named) && !('params' in named) ? named.type : named;
      if (typeof name !== 'string') throw fault(`must give its ${kind} by name`);
      if (known.includes(name)) continue;
      throw fault(`has an unknown ${kind} "${name}"; ${suggestion(name, known)}`);
    }
  };
  if ('after' in state || 'invoke' in state) {
    throw fault('has a timer or an actor, which a replay cannot repeat; use "always"');
  }
  const moves = Object.entries(state.on ?? {});
  checkNames('key', Object.keys(state), STATE_KEYS);
  checkNames('action', [state.entry ?? [], state.exit ?? []].flat(), names.action);
  checkNames('move', Object.keys(state.on ?? {}), names.move);
  if (state.states && state.type !== 'parallel') {
    if (state.initial === undefined) throw fault('needs an "initial" state');
    checkNames('initial state', state.initial, Object.keys(state.states));
  }
  const transitions = [...moves.map(([, each]) => each), state.always, state.onDone];
  for (const transition of transitions.flatMap(asList)) {
    checkNames('key', Object.keys(transition), TRANSITION_KEYS);
    checkNames('guard', transition.guard, names.guard);
    checkNames('action', transition.actions, names.action);
  }
  for (const [move, each] of moves) {
    if (
      !asList(each ?? {}).some(
        ({ target, actions }) => !target && [actions ?? []].flat().length === 0,
      )
    )
      continue;
    warnOfGame(
      id,
      `state "${path}" takes "${move}" with no target and no action, so it is a legal move that changes nothing; give it one, or a guard that refuses it`,
    );
  }
}

/** Checks that a chart names only what its game defines, handles every move, and can end. */
export function checkChart(id: string, chart: Chart, names: Names): void {
  const states = statesIn(chart);
  for (const [path, state] of states) checkState(id, path, state, names);

  const ignored = names.move.find((move) => !states.some(([, { on = {} }]) => move in on));
  if (ignored) {
    throw faultyGame(id, `no state handles the move "${ignored}"; add it to a state's "on"`);
  }
  const finals = Object.entries(chart.states ?? {}).filter(([, { type }]) => type === 'final');
  const isEnding = ([name]: [string, Chart]): boolean => FINAL_STATES.some((each) => each === name);
  if (finals.length === 0 || !finals.every(isEnding) || chart.type === 'parallel') {
    throw faultyGame(
      id,
      'the chart must end in top-level states of type "final" named won, lost, drawn or over, so its root cannot be parallel',
    );
  }
}
