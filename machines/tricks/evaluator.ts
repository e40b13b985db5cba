import { at } from '../../src/core/at.js';
import { cardCode } from '../../src/core/cards/card-text.js';
import type { Face } from '../../src/core/cards/card.js';
import { pileOf } from '../../src/core/cards/pile.js';
import type { Random } from '../../src/core/random/generator.js';
import { shuffleInPlace } from '../../src/core/random/shuffle.js';
import type { Rule } from '../../src/core/rules/rule.js';
import type { Setup } from '../../src/game/context.js';
import type { QuickEvaluator } from '../../src/game/evaluation.js';
import type { Options } from '../../src/game/options.js';
import { seatNumbers } from '../../src/game/seats/seats.js';
import type { Sample } from '../../src/game/strategy.js';
import { type Contest, winnersOf } from '../match/ending.js';
import { faceOf, handOf } from '../match/hands.js';
import type { HandScore, MatchContext, MatchOptions } from '../match/model.js';
import {
  afterCard,
  afterTrick,
  cardsOf,
  isWhole,
  partnerOf,
  type Playing,
  SEATS,
  type TrickContext,
  type TrickMove,
  type TrickRules,
  TRICKS,
  tricksOf,
} from './model.js';
import { playRule } from './play-rules.js';
import {
  above,
  type Habits,
  moveBeforePlay,
  PLAYING,
  type Reading,
  readingOf,
  readTable,
} from './reading.js';

type TrickSample = Sample<MatchContext<TrickContext>, TrickMove>;

/** This many cards played here cost as much as one move through the machine. */
const CARDS_A_MOVE = 18;

/** Nobody is sure to follow our habits, so in this share of the guesses an opponent plays any legal card. */
const CARELESS_SHARE = 0.5;

/** Plays a hand out by the habits. A careless seat's hand is shuffled, and it plays its first legal card. */
function playOut(
  start: TrickContext,
  {
    first,
    careless,
    random,
  }: { first: string | undefined; careless: readonly number[]; random: Random },
  canPlay: Rule<Playing>,
  habits: Habits,
  options: Options,
): TrickContext {
  const hands = seatNumbers(SEATS).map((seat): Face[] => [...pileOf(start, handOf(seat))]);
  for (const seat of careless) shuffleInPlace(at(hands, seat - 1), random);
  const played = [...cardsOf(start.tricks)];
  const facts = { ...start };
  let trick = start.trick.cards.map(faceOf);

  function choose(hand: readonly Face[]): Face {
    const isLegal = (card: Face): boolean => canPlay.test({ card, hand, trick, played });
    if (careless.includes(facts.turn)) return at(hand, hand.findIndex(isLegal));
    const legal = hand.filter(isLegal);
    if (legal.length === 1) return at(legal, 0);
    const unseen = Array<Face>().concat(...hands.filter((other) => other !== hand));
    return habits.play(readingOf(facts, hand, legal, unseen), options);
  }

  for (let given = first; facts.tricks.length < TRICKS; given = undefined) {
    const hand = at(hands, facts.turn - 1);
    const card = given === undefined ? choose(hand) : faceOf(given);
    hand.splice(
      hand.findIndex(({ rank, suit }) => rank === card.rank && suit === card.suit),
      1,
    );
    trick.push(card);
    Object.assign(facts, afterCard(facts, cardCode(card)));
    if (!isWhole(facts.trick)) continue;
    played.push(...trick);
    trick = [];
    Object.assign(facts, afterTrick(facts, facts.trumps));
  }
  return facts;
}

/** Makes a pass or a bid on the machine, and then the habits' own until cards are played. */
function toPlay(guess: TrickSample, first: string, habits: Habits): TrickSample | undefined {
  const tried = guess.try(first);
  if (!tried.accepted) return undefined;
  const next = moveBeforePlay(habits, tried.position.view);
  return next === undefined ? tried.position : toPlay(tried.position, next, habits);
}

/** The habit's card, and then one of each run of cards that are as good as each other. */
function cardsWorthWeighing(table: Reading, habits: Habits, options: Options): Face[] {
  const { legal, unseen, trick } = table;
  const usual = habits.play(table, options);
  const others = [...unseen, ...trick];
  const runOf = (card: Face): string =>
    habits.standsOut?.(card, options) === false
      ? `${card.suit} ${above(others, card).length}`
      : cardCode(card);
  return [usual, ...legal].filter(
    (card, index, all) => all.findIndex((each) => runOf(each) === runOf(card)) === index,
  );
}

/** Narrows the field by the habits, and plays guesses out without the machine. */
export function evaluator<O extends Options>(
  { options, rules }: Setup<MatchOptions<O>, TrickRules>,
  habits: Habits,
  match: Contest & { score(context: TrickContext, options: O): HandScore },
): QuickEvaluator<MatchContext<TrickContext>, TrickMove> {
  const canPlay = playRule(rules);
  return {
    lines(observer, random) {
      const { view } = observer;
      if (view.states.includes(PLAYING)) {
        const cards = cardsWorthWeighing(readTable(observer), habits, options);
        return cards.map((card) => [`play ${cardCode(card)}`]);
      }
      const usual = habits.beforePlay?.(view);
      if (usual === undefined) return undefined;
      // The field must have each move as the notation spells it.
      const guess = observer.sample(random);
      const moves = [usual, ...(habits.alsoBeforePlay?.(view) ?? [])].flatMap((move) => {
        const tried = guess.try(move);
        return tried.accepted ? tried.text : [];
      });
      return [...new Set(moves)].map((move) => [move]);
    },
    playOut(guess, [move], random) {
      const [, code] = /^play (.*)/.exec(move) ?? [];
      const start = code === undefined ? toPlay(guess, move, habits) : guess;
      if (!start?.view.states.includes(PLAYING)) return undefined;
      const { context } = start;
      // The opening lead may be forced, which only the machine knows.
      const [only, another] = code === undefined ? start.legalMoves() : [];
      const first = code ?? (only?.move.type === 'play' && !another ? only.move.card : undefined);
      const { seat } = guess.view;
      const careless = seatNumbers(SEATS).filter(
        (each) =>
          random.below(100) < 100 * CARELESS_SHARE &&
          each !== seat &&
          !(match.partners && each === partnerOf(seat)),
      );
      const end = playOut(context, { first, careless, random }, canPlay, habits, options);
      const { points } = match.score(end, options);
      const scores = context.scores.map((total, index) => total + at(points, index));
      const taken = tricksOf({ tricks: end.tricks.slice(context.tricks.length) }, seat);
      return {
        scores,
        winners: winnersOf(match, options, scores, context.sheet.length + 1),
        remarks: habits.remarks?.(taken.flatMap(({ cards }) => cards.map(faceOf))) ?? [],
        work:
          (SEATS * (TRICKS - context.tricks.length)) / CARDS_A_MOVE + (start === guess ? 0 : SEATS),
      };
    },
  };
}
