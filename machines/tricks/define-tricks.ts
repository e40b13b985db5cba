import type { Suit } from '../../src/core/cards/card.js';
import { anything } from '../../src/core/rules/card-rules.js';
import { counted } from '../../src/core/text/words.js';
import type { Game } from '../../src/game/game.js';
import type { Options } from '../../src/game/options.js';
import { seatNumbers } from '../../src/game/seats/seats.js';
import { defineMatch, type MatchDefinition } from '../match/define-match.js';
import type { MatchContext, MatchOptions, NewHand } from '../match/model.js';
import { actions, dealPiles } from './actions.js';
import { checkDeclaration, checkedHand } from './checks.js';
import { evaluator } from './evaluator.js';
import { guards } from './guards.js';
import { handChart } from './hand-chart.js';
import { mayHide } from './inference.js';
import {
  notationOf,
  SEATS,
  type TrickContext,
  type TrickFacts,
  type TrickMove,
  type TrickRules,
  tricksOf,
} from './model.js';
import { followsSuit } from './play-rules.js';
import { type Habits, strategyOf } from './reading.js';
import { candidates, conceal, describe, gesture, middle, normalize } from './table.js';

/** A trick-taking game. */
export type TrickGame<O extends Options = Options> = Game<
  MatchContext<TrickContext>,
  TrickMove,
  MatchOptions<O>,
  TrickRules
>;

/** What {@link defineTricks} takes. Four seats get 13 cards each, aces are high, and all follow suit. */
export interface TrickDeclaration<O extends Options = Options> extends Pick<
  MatchDefinition<TrickContext, TrickMove, O, TrickRules>,
  | 'id'
  | 'name'
  | 'options'
  | 'target'
  | 'lowestWins'
  | 'partners'
  | 'rulesText'
  | 'score'
  | 'range'
  | 'strategies'
> {
  /** How many places to the left each seat passes three cards in this hand: 0 for no pass. */
  passTo?(hand: NewHand<TrickContext, O>): number;
  /** Whether each seat bids a number of tricks before play. */
  readonly bids?: boolean;
  /** The trump suit of this hand, as its letter, or null for none. */
  trumps?(hand: NewHand<TrickContext, O>): Suit | null;
  /** The card that is led first, such as `2C`. Without it, the lead moves left each hand. */
  readonly opening?: string;
  /** The rules that differ from the defaults: lead anything, and follow suit. */
  rules?(options: O): Partial<TrickRules>;
  /** A count for each seat that the next hand starts with. */
  carry?(context: TrickContext): readonly number[];
  /** Rules of thumb. They become the `simple` bot, and let `planner` play its guesses out quickly. */
  readonly habits?: Habits;
  /** A few words about how a seat is doing. The default is the tricks that it has taken. */
  caption?(facts: TrickFacts, seat: number, options: O): string;
}

const tricksTaken = (facts: TrickFacts, seat: number): string =>
  counted(tricksOf(facts, seat).length, 'trick');

/**
 * Makes a trick-taking game for four from what sets it apart: its trumps, its bids or its pass, what
 * may be played, and its score. docs/several-players.md declares Whist with it.
 */
export function defineTricks<O extends Options = Options>(
  declaration: TrickDeclaration<O>,
): TrickGame<O> {
  checkDeclaration(declaration);
  const {
    passTo,
    bids = false,
    trumps,
    opening,
    rules,
    carry,
    habits,
    caption = tricksTaken,
    ...parts
  } = declaration;
  const passes = passTo !== undefined;
  return defineMatch<TrickContext, TrickMove, O, TrickRules>({
    ...parts,
    family: 'Against others',
    seats: () => SEATS,
    notation: notationOf({ passes, bids }),
    rules: (options) => ({ lead: anything, follow: followsSuit, ...rules?.(options) }),
    deal(cards, hand) {
      const places = passTo?.(hand) ?? 0;
      return checkedHand({
        piles: dealPiles(cards, passes),
        // Seats pass in order from seat 1.
        turn: places > 0 ? 1 : hand.first,
        first: hand.first,
        trumps: trumps?.(hand) ?? null,
        passTo: places,
        bids: seatNumbers(bids ? SEATS : 0).map(() => null),
        trick: { leader: hand.first, cards: [] },
        tricks: [],
        carried: (hand.previous && carry?.(hand.previous)) ?? seatNumbers(SEATS).map(() => 0),
      });
    },
    chart: handChart({ passes, bids }),
    guards: (setup) => guards(setup.rules, opening),
    actions: () => actions(opening),
    candidates,
    normalize,
    conceal,
    gesture,
    describe,
    mayHide,
    ...(habits && {
      strategies: { simple: strategyOf(habits), ...parts.strategies },
      fastPath: { evaluator: (setup) => evaluator(setup, habits, parts) },
    }),
    middle: (view) =>
      middle(
        view,
        seatNumbers(SEATS).map((seat) => caption(view.facts, seat, view.options)),
      ),
  });
}
