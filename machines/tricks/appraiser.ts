import { at } from '../../src/core/at.js';
import { cardCode } from '../../src/core/cards/card-text.js';
import type { Face } from '../../src/core/cards/card.js';
import { pileOf } from '../../src/core/cards/pile.js';
import type { Rule } from '../../src/core/rules/rule.js';
import { appraisalOf, type Appraiser } from '../../src/game/appraisal.js';
import type { Setup } from '../../src/game/context.js';
import type { Options } from '../../src/game/options.js';
import { seatAfter, seatNumbers } from '../../src/game/seats/seats.js';
import { faceOf, handOf } from '../match/hands.js';
import type { HandScore, MatchContext } from '../match/model.js';
import {
  cardsOf,
  type Playing,
  SEATS,
  type TrickContext,
  type TrickMove,
  type TrickRules,
  TRICKS,
  winning,
} from './model.js';
import { playRule } from './play-rules.js';
import { type Habits, moveBeforePlay, readingOf, readTable } from './reading.js';

/** How many cards are played in guesses, in all, for an effort of 1. */
const PLAYS_AN_EFFORT = 9000;
const MOST_GUESSES_AN_EFFORT = 80;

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
    const trick = { leader: facts.trick.leader, cards: [...facts.trick.cards, cardCode(card)] };
    if (trick.cards.length < SEATS) facts = { ...facts, trick, turn: seatAfter(turn, SEATS) };
    else {
      const winner = winning(trick, trumps).seat;
      played.push(...trick.cards.map(faceOf));
      facts = {
        ...facts,
        tricks: [...facts.tricks, { ...trick, winner }],
        trick: { leader: winner, cards: [] },
        turn: winner,
      };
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

/** Values the cards that a seat may play, by playing guesses out without the machine. */
export function appraiser<O extends Options>(
  { options, rules }: Setup<O, TrickRules>,
  habits: Habits,
  { score }: { score(context: TrickContext, options: O): HandScore },
): Appraiser<MatchContext<TrickContext>, TrickMove> {
  const canPlay = playRule(rules);
  return {
    appraise(observer, { random, effort }) {
      const { seat, scores, facts, states } = observer.view;
      if (!states.includes('hand.playing')) return undefined;
      const { legal } = readTable(observer);
      const plays = legal.length * SEATS * (TRICKS - facts.tricks.length);
      const count = Math.ceil(effort * Math.min(MOST_GUESSES_AN_EFFORT, PLAYS_AN_EFFORT / plays));
      const guesses = Array.from({ length: count }, () => observer.sample(random).context);
      return legal.map((card) =>
        appraisalOf(
          `play ${cardCode(card)}`,
          guesses.map(
            (guess) =>
              at(scores, seat - 1) +
              at(score(playOut(guess, card, canPlay, habits, options), options).points, seat - 1),
          ),
        ),
      );
    },
    choose: ({ view }) => moveBeforePlay(habits, view),
  };
}
