// A game written from the manual alone, with no `mayHide` and no strategy.
import {
  all,
  cardCode,
  cardLabel,
  faceDown,
  faceUp,
  field,
  makePack,
  defineGame,
  moveCards,
  pileOf,
  rule,
  setPile,
  suitName,
  SUITS,
  verbs,
} from '../../src/index.js';
import {
  dealHands,
  defineMatch,
  faceOf,
  handOf,
  holdsCard,
  layCard,
  ownHand,
  pressing,
  takeCard,
} from '../../machines/index.js';
const NAMES = ['clubs', 'diamonds', 'hearts', 'spades'];
const named = (name) => SUITS[NAMES.indexOf(name)];
const notation = verbs({
  pass: {},
  order: { alone: field.optional(field.oneOf(['alone'])) },
  call: { suit: field.oneOf(NAMES), alone: field.optional(field.oneOf(['alone'])) },
  discard: { card: field.card },
  play: { card: field.card },
});
const TWIN = { C: 'S', S: 'C', D: 'H', H: 'D' };
const left = (seat) => (seat % 4) + 1;
const next = (seat, out) => (left(seat) === out ? left(out) : left(seat));
export const suitOf = (c, trumps) =>
  trumps && c.rank === 11 && c.suit === TWIN[trumps] ? trumps : c.suit;
function power(c, trumps, led) {
  const rank = c.rank === 1 ? 14 : c.rank;
  if (suitOf(c, trumps) !== trumps) return c.suit === led ? rank : 0;
  return c.rank === 11 ? (c.suit === trumps ? 40 : 39) : 20 + rank;
}
const ledSuit = (plays, trumps) => plays[0] && suitOf(faceOf(plays[0].card), trumps);
const follows = rule(
  'follows-suit',
  ({ context, move }) => {
    const led = ledSuit(context.trick, context.trumps);
    const isLed = (c) => suitOf(c, context.trumps) === led;
    return !led || isLed(faceOf(move.card)) || !pileOf(context, handOf(context.turn)).some(isLed);
  },
  ({ context }) => `you must follow ${suitName(ledSuit(context.trick, context.trumps) ?? 'C')}`,
);
const match = defineMatch({
  id: 'euchre',
  name: 'Euchre',
  seats: () => 4,
  partners: true,
  target: 10,
  rulesText: () => [
    'Order up the upcard, or in the second round call another suit. The jack of trumps is highest, then the other jack of its colour.',
    'The makers score 1 for three tricks, 2 for five, and 4 for five alone. If they fail, the others score 2.',
  ],
  notation,
  deal(cards, { first }) {
    const { hands, rest } = dealHands(
      cards.filter(({ rank }) => rank === 1 || rank >= 9),
      4,
      5,
    );
    const up = rest.splice(-1).map(faceUp);
    return {
      piles: { ...hands, kitty: rest, up, buried: [], trick: [], taken: [] },
      turn: first,
      dealer: ((first + 2) % 4) + 1,
      upcard: cardCode(up[0]),
      passes: 0,
      trumps: null,
      maker: 0,
      sitsOut: 0,
      trick: [],
      tricks: [],
    };
  },
  chart: {
    initial: 'ordering',
    states: {
      ordering: {
        always: { guard: 'fourPassed', actions: 'turnDown', target: 'calling' },
        on: {
          pass: { actions: 'pass' },
          order: { actions: ['make', 'toDealer'], target: 'pickingUp' },
        },
      },
      pickingUp: { always: { actions: 'pickUp', target: 'discarding' } },
      discarding: {
        on: {
          discard: { guard: 'canDiscard', actions: ['discard', 'toLeader'], target: 'playing' },
        },
      },
      calling: {
        always: { guard: 'eightPassed', target: 'thrownIn' },
        on: {
          pass: { actions: 'pass' },
          call: { guard: 'otherSuit', actions: ['make', 'toLeader'], target: 'playing' },
        },
      },
      playing: {
        always: [
          { guard: 'trickIsFull', actions: 'takeTrick' },
          { guard: 'fiveTricks', target: 'done' },
        ],
        on: { play: { guard: 'canPlay', actions: 'play' } },
      },
      done: { type: 'final' },
      thrownIn: { type: 'final' },
    },
  },
  guards: () => ({
    fourPassed: rule('four-passed', ({ context }) => context.passes === 4, 'bidding goes on'),
    eightPassed: rule('eight-passed', ({ context }) => context.passes === 8, 'bidding goes on'),
    otherSuit: rule(
      'other-suit',
      ({ context, move }) => named(move.suit) !== faceOf(context.upcard).suit,
      'that suit was turned down',
    ),
    canDiscard: all('discard', holdsCard),
    canPlay: all('play', holdsCard, follows),
    trickIsFull: rule(
      'full',
      ({ context }) => context.trick.length === (context.sitsOut ? 3 : 4),
      'the trick goes on',
    ),
    fiveTricks: rule('five', ({ context }) => context.tricks.length === 5, 'tricks are left'),
  }),
  actions: () => ({
    pass(draft) {
      draft.passes++;
      draft.turn = left(draft.turn);
    },
    turnDown: (draft) => moveCards(draft, { from: 'up', to: 'kitty', face: 'down' }),
    make(draft, { context, move }) {
      draft.trumps = move.type === 'call' ? named(move.suit) : faceOf(context.upcard).suit;
      draft.maker = context.turn;
      draft.sitsOut = move.alone ? left(left(context.turn)) : 0;
    },
    toDealer(draft) {
      draft.turn = draft.dealer;
    },
    pickUp: (draft, { context }) => takeCard(draft, context, 'up'),
    discard(draft, { context, move }) {
      const hand = pileOf(context, handOf(context.turn));
      setPile(
        draft,
        handOf(context.turn),
        hand.filter((c) => cardCode(c) !== move.card),
      );
      setPile(draft, 'buried', hand.filter((c) => cardCode(c) === move.card).map(faceDown));
    },
    toLeader(draft) {
      draft.turn = next(draft.dealer, draft.sitsOut);
    },
    play(draft, { context, move }) {
      layCard(draft, context, move.card, 'trick');
      draft.trick.push({ seat: context.turn, card: move.card });
      draft.turn = next(context.turn, context.sitsOut);
    },
    takeTrick(draft, { context: { trick, trumps } }) {
      const value = (p) => power(faceOf(p.card), trumps, ledSuit(trick, trumps));
      const winner = trick.reduce((a, b) => (value(b) > value(a) ? b : a)).seat;
      moveCards(draft, { from: 'trick', to: 'taken', count: trick.length });
      draft.tricks.push({ plays: [...trick], winner });
      draft.trick = [];
      draft.turn = winner;
    },
  }),
  score({ maker, tricks, sitsOut }) {
    if (!maker) return { points: [0, 0, 0, 0], note: 'All pass' };
    const won = tricks.filter(({ winner }) => winner % 2 === maker % 2).length;
    const [ours, theirs] = won < 3 ? [0, 2] : [won < 5 ? 1 : sitsOut ? 4 : 2, 0];
    return {
      points: [1, 2, 3, 4].map((s) => (s % 2 === maker % 2 ? ours : theirs)),
      note: `The makers take ${won}`,
    };
  },
  candidates(view) {
    const ways = [undefined, 'alone'];
    if (view.states.includes('hand.ordering'))
      return [{ type: 'pass' }, ...ways.map((alone) => ({ type: 'order', alone }))];
    if (view.states.includes('hand.calling'))
      return [
        { type: 'pass' },
        ...NAMES.flatMap((suit) => ways.map((alone) => ({ type: 'call', suit, alone }))),
      ];
    const type = view.states.includes('hand.discarding') ? 'discard' : 'play';
    return ownHand(view).map((card) => ({ type, card: cardCode(card) }));
  },
  conceal: (move) => (move.type === 'discard' ? { ...move, card: '??' } : move),
  gesture: (move, view) =>
    'card' in move ? pressing(view, move.card) : { kind: 'button', label: notation.format(move) },
  describe(move) {
    if (move.type === 'play') return `plays ${cardLabel(faceOf(move.card))}`;
    if (move.type === 'discard') return 'discards';
    if (move.type === 'pass') return 'passes';
    return `${move.type === 'call' ? `calls ${move.suit}` : 'orders it up'}${move.alone ? ', alone' : ''}`;
  },
  middle: ({ facts }) => ({
    piles: [
      { name: 'up', label: 'the upcard', x: 1.5, y: 1.5 },
      { name: 'trick', label: 'the trick', x: 3, y: 1.5, fan: 'right', room: 2 },
    ],
    captions: [1, 2, 3, 4].map(
      (s) =>
        `${facts.tricks.filter((t) => t.winner === s).length} tricks${s === facts.dealer ? ', dealer' : ''}`,
    ),
    status: [{ label: 'Trumps', value: facts.trumps ? suitName(facts.trumps) : 'none' }],
  }),
});
export const ownEuchre = defineGame({
  ...match,
  pack: () => makePack().filter(({ rank }) => rank === 1 || rank >= 9),
});
