import { at } from '../../../src/core/at.js';
import { sumOf } from '../../../src/core/lists.js';
import { counted } from '../../../src/core/text/words.js';
import { seatNumbers } from '../../../src/game/seats/seats.js';
import { sideName } from '../../match/seating.js';
import { defineTricks } from '../define-tricks.js';
import { partnerOf, SEATS, type TrickFacts, TRICKS, tricksOf } from '../model.js';
import { notLedUntilBroken, playText } from '../play-rules.js';
import { contractOf } from './contract.js';
import { habits } from './simple.js';

const A_TRICK = 10;
const NIL = 100;
const BAG_LIMIT = 10;
const BAG_PENALTY = 100;

/** From two failed nils that bring twenty bags, to a nil whose partner bids and takes every trick. */
const RANGE = [-2 * NIL - 2 * BAG_PENALTY, NIL + TRICKS * A_TRICK] as const;

const notLedUnbroken = notLedUntilBroken('S');
const SENTENCES = new Map([
  [
    notLedUnbroken,
    'Spades are not led until one has been played, unless the hand holds nothing else.',
  ],
]);

/** The bags of a seat's side at the end of a hand, before any ten of them are paid for. */
function bagsOf(facts: TrickFacts, seat: number): number {
  const { bid, taken } = contractOf(facts, seat);
  return at(facts.carried, seat - 1) + Math.max(0, taken - bid);
}

function pointsOf(facts: TrickFacts, seat: number): number {
  const { bid, taken } = contractOf(facts, seat);
  const nils = [seat, partnerOf(seat)]
    .filter((each) => facts.bids[each - 1] === 0)
    .map((each) => (tricksOf(facts, each).length === 0 ? NIL : -NIL));
  const contract = taken >= bid ? A_TRICK * bid + taken - bid : -A_TRICK * bid;
  return contract + sumOf(nils) - BAG_PENALTY * Math.floor(bagsOf(facts, seat) / BAG_LIMIT);
}

function noteOf(facts: TrickFacts, side: number): string {
  const { bid, taken } = contractOf(facts, side);
  return `${sideName(side, SEATS, 2)} bid ${bid} and take ${taken}, for ${pointsOf(facts, side)}`;
}

/** Spades, for two sides of two. A variant can replace its `lead` and `follow` rules. */
export const spades = defineTricks({
  id: 'spades',
  name: 'Spades',
  target: 500,
  partners: true,
  rulesText: ({ rules }) => [
    'Seats 1 and 3 play against 2 and 4. Each seat bids how many tricks it will take, and each side tries to take the sum of its bids.',
    `Spades are trumps, and aces are high. ${playText(rules, SENTENCES)}`,
    'A side that makes its bid scores 10 a trick bid and 1 for each bag, or overtrick; otherwise it loses 10 a trick bid. Every tenth bag costs 100. A bid of 0, or nil, wins 100 if that seat takes no trick, and loses 100 otherwise.',
  ],
  bids: true,
  trumps: () => 'S',
  rules: () => ({ lead: notLedUnbroken }),
  score: (context) => ({
    points: seatNumbers(SEATS).map((seat) => pointsOf(context, seat)),
    note: `${noteOf(context, 1)}. ${noteOf(context, 2)}`,
  }),
  range: () => RANGE,
  carry: (context) => seatNumbers(SEATS).map((seat) => bagsOf(context, seat) % BAG_LIMIT),
  caption(facts, seat) {
    const bid = facts.bids[seat - 1] ?? undefined;
    if (bid === undefined) return counted(at(facts.carried, seat - 1), 'bag');
    return `${tricksOf(facts, seat).length} of ${bid || 'nil'}`;
  },
  habits,
});
