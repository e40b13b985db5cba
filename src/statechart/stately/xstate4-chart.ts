import { mapValues } from '../../core/records.js';
import type { Chart, ChartTransition, ChartTransitions } from '../../game/chart.js';

function transitionOf(given: string | ChartTransition): object {
  const { guard, reenter, ...rest }: ChartTransition =
    typeof given === 'string' ? { target: given } : given;
  return { ...rest, cond: guard, ...(reenter && { internal: false }) };
}

const transitionsOf = (given: ChartTransitions | undefined): object[] | undefined =>
  given === undefined ? undefined : [given].flat().map(transitionOf);

/** A chart as XState 4 spells it, to be sent as JSON. That version calls a guard `cond`. */
export function xstate4Chart({ states, on, always, onDone, ...rest }: Chart): object {
  return {
    ...rest,
    states: states && mapValues(states, xstate4Chart),
    on: on && mapValues(on, transitionsOf),
    always: transitionsOf(always),
    onDone: transitionsOf(onDone),
  };
}
