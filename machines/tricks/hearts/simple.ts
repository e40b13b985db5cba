import { at, lastOf } from '../../../src/core/at.js';
import { formatCards } from '../../../src/core/cards/card-text.js';
import { aceHigh, type Face, SUITS } from '../../../src/core/cards/card.js';
import { STANDARD_PACK, withoutFaces } from '../../../src/core/cards/pack.js';
import { bestOf, sumOf } from '../../../src/core/lists.js';
import { seatNumbers } from '../../../src/game/seats/seats.js';
import { faceOf, ownHand } from '../../match/hands.js';
import { beats, SEATS, winning } from '../model.js';
import { above, type Habits, inSuit, type Reading } from '../reading.js';
import {
  isJackOfDiamonds,
  isQueenOfSpades,
  JACK_BONUS,
  penaltyOf,
  penaltyTaken,
  QUEEN_POINTS,
} from './points.js';

const QUEEN = faceOf('QS');
const PASSED = 3;

/** With this many low spades to hide behind, the high ones are safe to keep. */
const SPADE_GUARDS = 4;

/** A seat that has taken every point so far is a threat once it has the queen or this many hearts. */
const MOON_HEARTS = 5;

const catchesQueen = (card: Face): boolean => card.suit === 'S' && aceHigh(card) > aceHigh(QUEEN);

/** How much a card is worth getting rid of: the higher it is, and the fewer low cards guard it. */
function danger(card: Face, hand: readonly Face[], unseen: readonly Face[]): number {
  const suit = inSuit(hand, card.suit);
  const others = inSuit(unseen, card.suit);
  const lower = others.length - above(others, card).length;
  const guards = suit.length - above(suit, card).length - 1;
  const queenIsLive = [...hand, ...unseen].some(isQueenOfSpades);
  if (card.suit === 'S' && queenIsLive) {
    const isGuarded = suit.filter((each) => aceHigh(each) < aceHigh(QUEEN)).length >= SPADE_GUARDS;
    if (aceHigh(card) < aceHigh(QUEEN)) return lower - 20;
    if (!isGuarded) return isQueenOfSpades(card) ? 100 : 90;
  }
  if (others.length === 0) return -30;
  return (
    (12 * lower) / others.length - 1.5 * guards - 0.5 * suit.length + (card.suit === 'H' ? 2 : 0)
  );
}

const worstFirst = (hand: readonly Face[]): Face[] => {
  const unseen = withoutFaces(STANDARD_PACK, hand);
  return hand.toSorted((a, b) => danger(b, hand, unseen) - danger(a, hand, unseen));
};

const passOf = (cards: readonly Face[]): string => `pass ${formatCards(cards.slice(0, PASSED))}`;

/** Any three of the five most dangerous cards, and passes that empty a short suit other than spades. */
function passesWorthWeighing(hand: readonly Face[]): string[] {
  const ranked = worstFirst(hand);
  const five = ranked.slice(0, PASSED + 2);
  const trios = five.flatMap((left, index) =>
    five.slice(index + 1).map((right) => five.filter((card) => card !== left && card !== right)),
  );
  const voids = SUITS.filter((suit) => suit !== 'S')
    .map((suit) => inSuit(hand, suit))
    .filter(({ length }) => length > 0 && length <= PASSED)
    .map((short) => [...new Set([...short, ...ranked])]);
  return [...trios, ...voids].map(passOf);
}

/** The other seat that looks set to take every point, if there is one. */
function shooter({ facts, seat }: Reading): number | undefined {
  const takers = seatNumbers(SEATS).filter((each) => penaltyTaken(facts, each) > 0);
  const [taker] = takers;
  if (taker === undefined || taker === seat || takers.length > 1) return undefined;
  const taken = penaltyTaken(facts, taker);
  return taken > QUEEN_POINTS + 1 || (taken >= MOON_HEARTS && taken < QUEEN_POINTS)
    ? taker
    : undefined;
}

function lead(table: Reading): Face {
  const { legal, hand, unseen, behind } = table;
  const sureHeart = inSuit(legal, 'H').find((card) => above(unseen, card).length === 0);
  if (sureHeart && shooter(table)) return sureHeart;
  const queenIsOut = unseen.some(isQueenOfSpades);
  return bestOf(legal, (card) => {
    const others = inSuit(unseen, card.suit);
    const higher = above(others, card).length;
    const followers = behind.filter((seat) => !table.lacks(seat, card.suit)).length;
    // Each seat that follows can duck only if it holds a lower card.
    const chanceToWin =
      higher === 0
        ? 1
        : Math.min(1, (others.length - higher) / others.length) ** Math.max(1, followers / 2);
    const drawsQueen = queenIsOut && card.suit === 'S' && !catchesQueen(card);
    const meetsQueen =
      queenIsOut &&
      !drawsQueen &&
      (catchesQueen(card) || followers < behind.length || others.length < 7);
    const cost =
      1 +
      (card.suit === 'H' ? 2 : 0) +
      (meetsQueen ? 6 : 0) +
      (behind.length - followers) +
      penaltyOf(card);
    const sparesGuards =
      card.suit === 'S' &&
      hand.some((each) => isQueenOfSpades(each) || (queenIsOut && catchesQueen(each)));
    return (
      -chanceToWin * cost +
      (sparesGuards ? -1.5 : drawsQueen ? 0.7 : 0) -
      0.05 * inSuit(hand, card.suit).length
    );
  });
}

function follow(table: Reading, wantsJack: boolean): Face {
  const { legal, trick, behind, facts, unseen } = table;
  const best = winning(facts.trick, null);
  const points = sumOf(trick.map(penaltyOf));
  const under = legal.filter((card) => !beats(card, best.card, null));
  const over = legal.filter((card) => beats(card, best.card, null) && !isQueenOfSpades(card));
  const queen = under.find(isQueenOfSpades);
  const stopsMoon = points > 0 && points < QUEEN_POINTS && shooter(table) !== undefined;
  const hasJack = wantsJack && points < QUEEN_POINTS && trick.some(isJackOfDiamonds);
  const jack = over.find(isJackOfDiamonds);
  const isJackSafe = behind.length === 0 || (jack && above(unseen, jack).length === 0);
  if (wantsJack && jack && isJackSafe && points < -JACK_BONUS) return jack;
  if ((stopsMoon || hasJack) && over.length > 0) return lastOf(over);
  if (queen) return queen;

  // A trick that can hold no points is the time to be rid of a high card.
  const { suit } = best.card;
  const mayBeDumpedOn =
    behind.some((seat) => table.lacks(seat, suit)) ||
    inSuit(unseen, suit).length < 3 * behind.length;
  const isClean = points === 0 && (facts.tricks.length === 0 || !mayBeDumpedOn);
  const queenMayFall = behind.length > 0 && unseen.some(isQueenOfSpades);
  const safeWinners = over.filter((card) => !(queenMayFall && catchesQueen(card)));
  if (isClean && safeWinners.length > 0) return lastOf(safeWinners);
  if (under.length > 0) return lastOf(under);
  return (behind.length === 0 ? over.at(-1) : over[0]) ?? at(legal, 0);
}

function discard(table: Reading, wantsJack: boolean): Face {
  const { legal, hand, unseen, facts } = table;
  const threat = shooter(table);
  const feedsMoon = threat === winning(facts.trick, null).seat;
  return bestOf(legal, (card) => {
    if (wantsJack && isJackOfDiamonds(card)) return -100;
    // Against a moon, keep the high hearts that can stop it, and give a low one to anyone else.
    if (threat && card.suit === 'H') return (feedsMoon ? -50 : 50) - aceHigh(card);
    return isQueenOfSpades(card) ? 200 : danger(card, hand, unseen);
  });
}

export const habits: Habits = {
  description: 'passes its dangerous cards, ducks tricks, and stops a moon',
  beforePlay: (view) => passOf(worstFirst(ownHand(view))),
  alsoBeforePlay: (view) => passesWorthWeighing(ownHand(view)),
  standsOut: (card, { jackOfDiamonds }) =>
    isQueenOfSpades(card) || (jackOfDiamonds === true && isJackOfDiamonds(card)),
  remarks: (taken) => (taken.some(isQueenOfSpades) ? ['takes the queen'] : []),
  play(table, { jackOfDiamonds }) {
    const [led] = table.trick;
    if (!led) return lead(table);
    return (led.suit === at(table.legal, 0).suit ? follow : discard)(
      table,
      jackOfDiamonds === true,
    );
  },
};
