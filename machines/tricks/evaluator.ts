import { at } from '../../src/core/at.js';
import { cardCode } from '../../src/core/cards/card-text.js';
import type { Face } from '../../src/core/cards/card.js';
import { pileOf } from '../../src/core/cards/pile.js';
import type { Rule } from '../../src/core/rules/rule.js';
import type { Setup } from '../../src/game/context.js';
import type { QuickEvaluator } from '../../src/game/evaluation.js';
import type { Options } from '../../src/game/options.js';
import { seatNumbers } from '../../src/game/seats/seats.js';
import { faceOf, handOf } from '../match/hands.js';
import type { HandScore, MatchContext } from '../match/model.js';
import {
  afterCard,
  afterTrick,
  cardsOf,
  isWhole,
  type Playing,
  SEATS,
  type TrickContext,
  type TrickMove,
  type TrickRules,
  TRICKS,
} from './model.js';
import { playRule } from './play-rules.js';
import { type Habits, moveBeforePlay, readingOf } from './reading.js';

/** This many cards played here cost as much as one move through the machine. */
const CARDS_A_MOVE = 9;

/** Plays a hand out from a card of the seat to move, with each seat following the habits. */
function playOut(
  start: TrickContext,
  first: Face,
  canPlay: Rule<Playing>,
  habits: Habits,
  options: Options,
): TrickContext {
  const hands = seatNumbers(SEATS).map((seat): readonly Face[] => pileOf(start, handOf(seat)));
  const played = [...cardsOf(start.tricks)];
  let facts = start;
  for (let card = first; ;) {
    const { turn, trumps } = facts;
    hands[turn - 1] = at(hands, turn - 1).filter(
      ({ rank, suit }) => rank !== card.rank || suit !== card.suit,
    );
    facts = { ...facts, ...afterCard(facts, cardCode(card)) };
    if (isWhole(facts.trick)) {
      played.push(...facts.trick.cards.map(faceOf));
      facts = { ...facts, ...afterTrick(facts, trumps) };
      if (facts.tricks.length === TRICKS) return facts;
    }
    const hand = at(hands, facts.turn - 1);
    const led = facts.trick.cards.map(faceOf);
    const legal = hand.filter((each) => canPlay.test({ card: each, hand, trick: led, played }));
    const unseen = (): Face[] => Array<Face>().concat(...hands.filter((other) => other !== hand));
    card =
      legal.length === 1
        ? at(legal, 0)
        : habits.play(readingOf(facts, hand, legal, unseen()), options);
  }
}

/** Follows the habits before play, and then plays guesses out without the machine. */
export function evaluator<O extends Options>(
  { options, rules }: Setup<O, TrickRules>,
  habits: Habits,
  { score }: { score(context: TrickContext, options: O): HandScore },
): QuickEvaluator<MatchContext<TrickContext>, TrickMove> {
  const canPlay = playRule(rules);
  return {
    lines({ view }) {
      const move = moveBeforePlay(habits, view);
      return move === undefined ? undefined : [[move]];
    },
    playOut({ context }, [move]) {
      const [, code] = /^play (.*)/.exec(move) ?? [];
      if (code === undefined) return undefined;
      const { points } = score(playOut(context, faceOf(code), canPlay, habits, options), options);
      return {
        scores: context.scores.map((total, index) => total + at(points, index)),
        work: (SEATS * (TRICKS - context.tricks.length)) / CARDS_A_MOVE,
      };
    },
  };
}
