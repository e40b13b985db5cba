/** A guard or an action of the game's definition, by its name or as XState's `{ type: name }`. */
export type Named<Name extends string = string> = Name | { readonly type: Name };

export const nameOf = (named: Named): string => (typeof named === 'string' ? named : named.type);

/** A transition of a {@link Chart}. */
export interface ChartTransition<Guard extends string = string, Action extends string = string> {
  /** A sibling state, `.child`, or a path from the root such as `#game.won`. */
  readonly target?: string;
  readonly guard?: Named<Guard>;
  readonly actions?: Named<Action> | readonly Named<Action>[];
  readonly reenter?: boolean;
}

/** A target, a transition, or several of which the first whose guard passes is taken. */
export type ChartTransitions<Guard extends string = string, Action extends string = string> =
  string | ChartTransition<Guard, Action> | readonly ChartTransition<Guard, Action>[];

/**
 * A state, in XState's configuration format, without timers or actors: a game is deterministic.
 * The root's id is `game` by default, and its final states are named `won`, `lost`, `drawn` or `over`.
 *
 * @typeParam Guard - The names of the game's guards.
 * @typeParam Action - The names of its actions.
 * @typeParam Event - The types of its moves.
 */
export interface Chart<
  Guard extends string = string,
  Action extends string = string,
  Event extends string = string,
> {
  readonly id?: string;
  readonly type?: 'final' | 'parallel' | 'history';
  /** What the player is to do here. It is the reason given for a move that the state lacks. */
  readonly description?: string;
  readonly initial?: string;
  readonly states?: Readonly<Record<string, Chart<Guard, Action, Event>>>;
  /** The player's moves, by type. */
  readonly on?: { readonly [Type in Event]?: ChartTransitions<Guard, Action> };
  /** The machine's own steps, which no request can cause or prevent. */
  readonly always?: ChartTransitions<Guard, Action>;
  readonly onDone?: ChartTransitions<Guard, Action>;
  readonly entry?: Named<Action> | readonly Named<Action>[];
  readonly exit?: Named<Action> | readonly Named<Action>[];
  /** For a history state: whether it returns to its parent's last child, or to all inside that. */
  readonly history?: 'shallow' | 'deep';
  /** For a history state: where it goes when its parent has never been left. */
  readonly target?: string;
  /** For the root: how many steps one move may take, which stops a cycle of `always` transitions. */
  readonly options?: { readonly maxIterations: number };
}
