import { castDraft } from 'immer';
import { at } from '../../src/core/at.js';
import type { Card } from '../../src/core/cards/card.js';
import { STANDARD_PACK } from '../../src/core/cards/pack.js';
import { reshuffle } from '../../src/core/cards/reshuffle.js';
import { rule } from '../../src/core/rules/rule.js';
import { checkShape } from '../../src/engine/checks/shape.js';
import { defineGame } from '../../src/engine/define-game.js';
import type { Chart } from '../../src/game/chart.js';
import type { Actions, Context, Guards, RuleSet, Setup } from '../../src/game/context.js';
import type { Payoff } from '../../src/game/game-type.js';
import type { Game, GameDefinition } from '../../src/game/game.js';
import type { Move, Notation } from '../../src/game/notation.js';
import { numberOption, type Options, type OptionSpecs } from '../../src/game/options.js';
import { seatAfter, seatNumbers } from '../../src/game/seats/seats.js';
import type { Gesture } from '../../src/game/table.js';
import type { View } from '../../src/game/view.js';
import { checkedScore, matchParts } from './checks.js';
import { endingText, winnersOf } from './ending.js';
import { holderOf } from './hands.js';
import type { HandContext, HandScore, MatchContext, MatchOptions, NewHand } from './model.js';
import { type Middle, seatedLayout, seatsOfSide } from './seating.js';

/** The parts of a game that a match passes on as they are. */
type SharedParts<C extends Context, M extends Move, O extends Options, R extends RuleSet> = Pick<
  GameDefinition<C, M, O, R>,
  'id' | 'name' | 'family' | 'rules' | 'normalize' | 'strategies' | 'mayHide' | 'fastPath'
>;

/** What {@link defineMatch} takes: the rules of one hand. */
export interface MatchDefinition<
  H extends HandContext,
  M extends Move,
  O extends Options,
  R extends RuleSet,
  GuardName extends string = string,
  ActionName extends string = string,
> extends SharedParts<NoInfer<MatchContext<H>>, NoInfer<M>, NoInfer<MatchOptions<O>>, R> {
  readonly notation: Notation<M>;
  /** Options besides `target` and `hands`. */
  readonly options?: OptionSpecs<O>;
  /** The default score that ends the match. */
  readonly target: number;
  readonly lowestWins?: boolean;
  /** How many seats there are, from 2 to 5. */
  seats(options: O): number;
  /** Whether the odd seats play against the even ones. */
  readonly partners?: boolean;
  /** The rules of a hand as a player reads them. The end of the match is added. */
  rulesText(setup: Setup<O, R>): readonly string[];
  /** Lays out a hand. The cards come face down and top card first. */
  deal(cards: readonly Card[], hand: NewHand<H, O>): H;
  /** The chart of a hand, which is over in any final state of its own. */
  readonly chart: Chart<NoInfer<GuardName>, NoInfer<ActionName>, M['type']>;
  guards(setup: Setup<O, R>): Guards<H, M, GuardName>;
  actions(setup: Setup<O, R>): Actions<H, M, ActionName>;
  /** What a hand that is over adds to each seat's score. */
  score(context: H, options: O): HandScore;
  /** The least and the most that one hand can add to a score. A hint's intervals keep within it. */
  range?(options: O): Payoff['range'];
  /** Every move that the seat might try here, once each. The machine picks out the legal ones. */
  candidates(view: View<MatchContext<H>, MatchOptions<O>>): readonly NoInfer<M>[];
  /** How a candidate is requested on the table. The default is a button. */
  gesture?(move: NoInfer<M>, view: View<MatchContext<H>, MatchOptions<O>>): Gesture;
  /** A move as the other seats learn of it. */
  conceal?(move: M): M;
  /** The piles that lie between the hands. */
  middle(view: View<MatchContext<H>, O>): Middle;
  /** What the seat did, to follow its name: `plays Q♠`. */
  describe(move: M, before: View<MatchContext<H>, O>): string;
}

/** A hand that brings this share of the usual target matters about as much as a win does in a patience. */
const SWING = 1 / 4;

const matchOptions = (target: number): OptionSpecs<MatchOptions> => ({
  target: numberOption('The score that ends the match', { default: target, min: 1, max: 100_000 }),
  hands: numberOption('The most hands to play, or 0 for no limit', {
    default: 0,
    min: 0,
    max: 1000,
  }),
});

const matchChart = (hand: Chart): Chart => ({
  initial: 'hand',
  states: {
    hand: { ...hand, onDone: { target: 'scored', actions: 'scoreHand' } },
    scored: {
      always: [
        { guard: 'matchIsOver', target: 'over' },
        { actions: 'dealNextHand', target: 'hand' },
      ],
    },
    over: { type: 'final' },
  },
});

/**
 * Makes a game for several seats from the rules of one hand. It adds the later hands, the scores,
 * the options `target` and `hands`, and the seating. Each seat alone sees its pile `handOf(seat)`.
 * docs/several-players.md builds Crazy Eights with it.
 */
export function defineMatch<
  H extends HandContext,
  M extends Move,
  O extends Options = Options,
  R extends RuleSet = RuleSet,
  GuardName extends string = string,
  ActionName extends string = string,
>(
  definition: MatchDefinition<H, M, O, R, GuardName, ActionName>,
): Game<MatchContext<H>, M, MatchOptions<O>, R>;
export function defineMatch(
  definition: MatchDefinition<HandContext, Move, Options, RuleSet>,
): Game {
  checkShape(definition.id, 'a match', matchParts, definition);
  const {
    target,
    lowestWins = false,
    seats,
    partners,
    score,
    range,
    conceal,
    middle,
    ...parts
  } = definition;
  const sidesUnder = (options: Options): number => (partners ? 2 : seats(options));

  function dealHand(
    cards: readonly Card[],
    options: Options,
    previous?: MatchContext,
  ): HandContext {
    const played = previous?.sheet.length ?? 0;
    const first = seatAfter(1, seats(options), played);
    return parts.deal(cards, { options, number: played + 1, first, previous });
  }

  return defineGame<MatchContext, Move, MatchOptions>({
    ...parts,
    options: { ...parts.options, ...matchOptions(target) },
    rulesText: (setup) => [...parts.rulesText(setup), endingText(definition, setup.options)],
    seats: {
      count: seats,
      sides: (options) =>
        seatNumbers(sidesUnder(options)).map((side) =>
          seatsOfSide(side, seats(options), sidesUnder(options)),
        ),
      turn: ({ turn }) => turn,
      seenBy: holderOf,
      scores: ({ scores }) => scores,
      settled: ({ sheet }) => sheet.length,
      lowestWins,
      ...(conceal && { conceal }),
    },
    payoff: (options) => ({
      unit: 'points',
      range: range?.(options),
      swing: SWING * target,
      // A single hand is played for its points.
      ...(options.hands === 1 && { prize: 0 }),
    }),
    deal: (cards, { options, seed }) => ({
      ...dealHand(cards, options),
      sheet: [],
      scores: seatNumbers(seats(options)).map(() => 0),
      secret: seed,
    }),
    chart: matchChart(parts.chart),
    guards: (setup) => ({
      ...parts.guards(setup),
      matchIsOver: rule(
        'match-is-over',
        ({ context: { scores, sheet } }) =>
          winnersOf(definition, setup.options, scores, sheet.length).length > 0,
        'another hand is due',
      ),
    }),
    actions: (setup) => ({
      ...parts.actions(setup),
      scoreHand(draft, { context }) {
        const hand = checkedScore(score(context, setup.options), context.scores.length);
        draft.sheet = castDraft([...context.sheet, hand]);
        draft.scores = context.scores.map((total, index) => total + at(hand.points, index));
      },
      dealNextHand(draft, { context }) {
        // Replays depend on this: hand n + 1 is the pack, shuffled on stream n.
        const cards = reshuffle(STANDARD_PACK, context.secret, context.sheet.length);
        Object.assign(draft, dealHand(cards, setup.options, context));
      },
    }),
    layout: (view: View<MatchContext, MatchOptions>) =>
      seatedLayout(view, view.facts.sheet, sidesUnder(view.options), middle(view)),
    describe(move, before: View<MatchContext, MatchOptions>, after) {
      const ended = after.facts.sheet.slice(before.facts.sheet.length).map(({ note }) => note);
      return [`Seat ${String(before.turn)} ${parts.describe(move, before)}`, ...ended].join('. ');
    },
    stats: ({ facts }) => ({ hands: facts.sheet.length }),
  });
}
