// Types that hold a chart, as it is written, to the names that its game defines.
import type { Chart } from './chart.js';

type Property<T, Key> = T extends object ? T[Key & keyof T] : never;
type Values<T> = T extends object ? T[keyof T] : never;
type Items<T> = T extends readonly (infer Item)[] ? Item : T;

/** A state and every state inside it. */
type States<State> = State extends { states: infer Inner } ? State | States<Values<Inner>> : State;

type Transitions<State> = Items<
  Values<Property<State, 'on'>> | Property<State, 'always' | 'onDone'>
>;

type Names<T> = T extends { type: infer Name } ? Name : T;

type GuardsIn<State> = Names<Property<Transitions<State>, 'guard'>>;
type ActionsIn<State> = Names<
  Items<Property<Transitions<State>, 'actions'> | Property<State, 'entry' | 'exit'>>
>;

/** Names that were widened to `string` tell the compiler nothing, and are checked at run time alone. */
type Allowed<Used, Defined extends string> = string extends Used ? string : Defined;

/**
 * The type that a chart must have in a game with these guards, actions and moves. The first branch
 * is never taken: it is there so that the compiler infers `Written` from the chart.
 */
export type TypedChart<
  Written extends Chart,
  Guard extends string,
  Action extends string,
  Event extends string,
> = [Written] extends [never]
  ? Written
  : NoInfer<
      Chart<
        Allowed<GuardsIn<States<Written>>, Guard>,
        Allowed<ActionsIn<States<Written>>, Action>,
        Event
      >
    >;
