import { freeze } from 'immer';
import { STANDARD_PACK } from '../core/cards/pack.js';
import { capitalized } from '../core/text/words.js';
import type { Chart } from '../game/chart.js';
import type { Actions, Context, Guards, RuleSet, Setup } from '../game/context.js';
import type { Game, GameDefinition } from '../game/game.js';
import type { Move } from '../game/notation.js';
import type { Options } from '../game/options.js';
import { defaultLayout } from '../game/table.js';
import type { TypedChart } from '../game/typed-chart.js';
import { blamingGame } from './checks/faults.js';
import { checkOpening } from './checks/opening.js';
import { gameParts } from './checks/parts.js';
import { checkPileNames } from './checks/pile-names.js';
import { checkShape } from './checks/shape.js';
import { checkWiring } from './checks/wiring.js';
import { mayHideInForce } from './mechanics.js';
import { Position } from './position.js';

const standardPack = (): typeof STANDARD_PACK => STANDARD_PACK;

function withDefaults({ fastPath, ...definition }: GameDefinition): Game {
  const spell = (move: Move): string => capitalized(definition.notation.format(move));
  const game = {
    kind: 'cardtape-game' as const,
    options: {},
    pack: standardPack,
    rules: () => ({}),
    normalize: (move: Move) => move,
    gesture: (move: Move) => ({ kind: 'button' as const, label: spell(move) }),
    layout: defaultLayout,
    describe: spell,
    stats: () => ({}),
    strategies: {},
    ...definition,
  };
  const mayHide = mayHideInForce(game);
  // A fast path that came with a copied game already says which game it was written for.
  return { ...game, mayHide, ...(fastPath && { fastPath: { writtenFor: game, ...fastPath } }) };
}

/** {@link defineGame} without the trial moves, for a family that names its own piles. */
export function assembleGame<
  C extends Context,
  M extends Move,
  O extends Options,
  R extends RuleSet,
>(definition: GameDefinition<C, M, O, R>): Game<C, M, O, R>;
export function assembleGame(definition: GameDefinition): Game {
  checkShape(definition.id, 'a game', gameParts, definition);
  return blamingGame(definition.id, () => {
    const game = freeze(withDefaults(definition), true);
    checkWiring(game);
    checkOpening(Position.start(game, { seed: 'trial' }));
    return game;
  });
}

/** A definition whose chart the compiler holds to the names of its guards, actions and moves. */
interface TypedDefinition<
  C extends Context,
  M extends Move,
  O extends Options,
  R extends RuleSet,
  GuardName extends string,
  ActionName extends string,
  Written extends Chart,
  Copy,
> extends GameDefinition<C, M, O, R> {
  guards(setup: Setup<O, R>): Guards<C, M, GuardName>;
  actions(setup: Setup<O, R>): Actions<C, M, ActionName>;
  /** Only a copy of a game has this. It may inherit guards and actions whose names have no type. */
  readonly kind?: Copy;
  readonly chart: TypedChart<
    Written,
    [Copy] extends [never] ? GuardName : string,
    [Copy] extends [never] ? ActionName : string,
    M['type']
  >;
}

/**
 * Checks a definition, fills in its defaults and freezes it. A fault is thrown at once, as an
 * error that says what to fix. Leave the type arguments to be inferred, and the compiler catches
 * a guard, action or move that the chart misspells. docs/making-a-game.md builds a whole game.
 */
export function defineGame<
  C extends Context,
  M extends Move,
  O extends Options = Options,
  R extends RuleSet = RuleSet,
  GuardName extends string = string,
  ActionName extends string = string,
  const Written extends Chart = Chart,
  Copy = never,
>(definition: TypedDefinition<C, M, O, R, GuardName, ActionName, Written, Copy>): Game<C, M, O, R> {
  const game = assembleGame<C, M, O, R>(definition);
  checkPileNames(game);
  return game;
}
