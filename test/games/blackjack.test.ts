import { describe, expect, test } from 'vitest';
import { totalOf } from '../../machines/blackjack/total.js';
import { blackjack } from '../../machines/index.js';
import { autoplay, cardCode, rule, shuffle, variant } from '../../src/index.js';
import { consult } from '../support/consult.js';
import { legalTexts, pileText, played } from '../support/games.js';

/** Ranks in the order dealt: player, up card, player, hole card, and on. Suits take turns. */
function table(ranks, moves, options = {}, game = blackjack) {
  const deck = [...ranks.replaceAll(' ', '')]
    .map((rank, index) => rank + 'CDHS'[index % 4])
    .join(' ');
  return played(game, { deck, options }, moves.split(', ').filter(Boolean));
}

const factsOf = (cursor) => cursor.position.view.facts;
const refusal = (cursor, move) => cursor.position.try(move).refusal?.code;

test('every hand of up to eight cards has the best total that its aces allow', () => {
  const wrong = [];
  let hands = 0;
  const visit = (ranks, totals) => {
    const best = totals.filter((total) => total <= 21).at(-1) ?? totals[0];
    const { total, soft } = totalOf(ranks.map((rank) => ({ rank })));
    if (total !== best || soft !== (best !== totals[0])) wrong.push(ranks);
    hands++;
    for (let rank = ranks.at(-1) ?? 1; rank <= 13 && ranks.length < 8; rank++) {
      const values = rank === 1 ? [1, 11] : [Math.min(rank, 10)];
      const sums = new Set(totals.flatMap((sum) => values.map((value) => sum + value)));
      visit(
        [...ranks, rank],
        [...sums].sort((a, b) => a - b),
      );
    }
  };
  visit([], [0]);
  expect([hands, wrong]).toEqual([203_490, []]);
  expect(totalOf([{ rank: 1 }, { rank: 1 }])).toEqual({ total: 12, soft: true });
});

test.each([
  ['a higher total', 'TT T9', 'bet 10, stand', {}, 10],
  ['a lower total', 'TT 89', 'bet 10, stand', {}, -10],
  ['a push', 'TT 99', 'bet 10, stand', {}, 0],
  ['a bust, though the dealer would bust too', 'TT 66 T T', 'bet 10, hit', {}, -10],
  ['a dealer bust', 'TT 26 T', 'bet 10, stand', {}, 10],
  ['a blackjack', 'A9 K9', 'bet 10', {}, 15],
  ['a blackjack on an odd bet', 'A9 K9', 'bet 5', {}, 7.5],
  ['a blackjack at 6:5', 'A9 K9', 'bet 3', { payout: '6:5' }, 3.6],
  ['blackjack against blackjack', 'AT KA', 'bet 10', {}, 0],
  ['a dealer blackjack under a ten', '5T 6A', 'bet 10', {}, -10],
  ['21 in three cards', '7T 7T 7', 'bet 10, hit', {}, 10],
  ['a double that wins', '5T 69 T', 'bet 10, double', {}, 20],
  ['a double that loses', '5T 69 2', 'bet 10, double', {}, -20],
  ['a split ace and ten, which is no blackjack', 'A9 A9 T K', 'bet 10, split', {}, 20],
  ['a split ten and ace against 21', 'T7 K7 A A 7', 'bet 10, split', {}, 0],
  ['a split that wins one and loses one', '8T 88 9 A', 'bet 10, split, stand, stand', {}, 0],
  ['a double after a split', '8T 88 3 T A', 'bet 10, split, double, stand', {}, 30],
  ['insurance that wins', 'TA 9K', 'bet 10, insure', {}, 0],
  ['insurance that loses', 'TA T8', 'bet 5, insure, stand', {}, 2.5],
  ['an insured blackjack against one', 'AA KK', 'bet 10, insure', {}, 10],
  ['an insured blackjack against none', 'AA K5', 'bet 10, insure', {}, 10],
  ['insurance declined', 'TA 9K', 'bet 10, decline', {}, -10],
  ['insurance against a drawn 21', 'TA T5 5', 'bet 10, insure, stand', {}, -15],
  ['a surrender', 'TT 69', 'bet 5, surrender', { surrender: true }, -2.5],
  ['a soft 17 that stands', 'T6 8A 4', 'bet 10, stand', {}, 10],
  ['a soft 17 that hits', 'T6 8A 4', 'bet 10, stand', { soft17: 'hit' }, -10],
  ['a hard 17 under soft17=hit', 'TT 87 4', 'bet 10, stand', { soft17: 'hit' }, 10],
])('the payout of %s', (_, ranks, moves, options, net) => {
  const cursor = table(ranks, moves, options);
  expect(cursor.position.state).toBe('betting');
  expect(cursor.recording.summary().stats).toMatchObject({ net, bankroll: 1000 + net, rounds: 1 });
});

test('money stays exact over many payouts of 6 to 5', () => {
  const cursor = table('A9K9'.repeat(3), 'bet 1, bet 1, bet 1', { payout: '6:5' });
  expect([factsOf(cursor).net, factsOf(cursor).bankroll]).toEqual([3.6, 1003.6]);
});

describe('splitting', () => {
  test('a hand gets its second card when its turn comes, up to four hands', () => {
    const cursor = table('T6 K6 Q J T', 'bet 10, split');
    expect([pileText(cursor, 'hand1'), pileText(cursor, 'hand2')]).toEqual(['TC QC', 'KH']);
    cursor.play('split');
    cursor.play('split');
    expect([1, 2, 3, 4].map((hand) => pileText(cursor, `hand${hand}`))).toEqual([
      'TC TH',
      'JD',
      'QC',
      'KH',
    ]);
    expect(refusal(cursor, 'split')).toBe('four-hands');
  });

  test('split aces get one card each, even another ace', () => {
    const cursor = table('AT A7 A 2', 'bet 10, split');
    expect(factsOf(cursor)).toMatchObject({ net: -20, rounds: 1 });
  });
});

test.each([
  ['9T 87', 'bet 10', {}, 'split', 'equal-values'],
  ['2T 37 2', 'bet 10, hit', {}, 'double', 'two-cards'],
  ['8T 87 2', 'bet 10, split', { doubleAfterSplit: false }, 'double', 'not-split'],
  ['8T 87 2', 'bet 10, split', { surrender: true }, 'surrender', 'not-split'],
  ['8T 87', 'bet 10', {}, 'surrender', 'surrender-offered'],
  ['8T 87', 'bet 501', {}, 'double', 'funds'],
  ['8T 87', 'bet 501', {}, 'split', 'funds'],
  ['8A 87', 'bet 667', {}, 'insure', 'funds'],
  ['8A 87', 'bet 10', {}, 'hit', 'not-now'],
  ['8T 87', 'bet 10', {}, 'insure', 'not-now'],
  ['8T 87', 'bet 10', {}, 'leave', 'not-now'],
  ['8T 87', '', {}, 'bet 1001', 'funds'],
  ['8T 87', '', { minBet: 5 }, 'bet 4', 'minimum-bet'],
  ['8T 87', '', {}, 'bet 1.5', 'notation'],
])('with %s after "%s" and %o, %s is refused by %s', (ranks, moves, options, move, code) => {
  expect(refusal(table(ranks, moves, options), move)).toBe(code);
});

test('a bet is one move with a range of whole numbers', () => {
  const cursor = table('A9 K9', 'bet 5', { minBet: 5 });
  expect(legalTexts(cursor)).toEqual(['bet 5', 'leave']);
  expect(cursor.position.legalMoves()[0].gesture).toMatchObject({ min: 5, max: 1007 });
});

test('the dealer does not draw when no hand is left to beat', () => {
  expect(pileText(table('T2 63 T', 'bet 1, hit'), 'dealer')).toBe('2D 3S');
  expect(pileText(table('A2 K3', 'bet 1'), 'dealer')).toBe('2D 3S');
});

test("the dealer's cards come in steps of their own", () => {
  const steps = table('T2 93 4 5 6', 'bet 1').position.steps('stand');
  const shown = steps.map(
    ({ position }) => position.view.piles.dealer.filter((card) => card.faceUp).length,
  );
  expect([...new Set(shown)]).toEqual([1, 2, 3, 4, 5]);
});

test.each([
  ['TT T9', 'bet 10, stand, leave', 'won'],
  ['TT 89', 'bet 10, stand, leave', 'lost'],
  ['TT 99', 'bet 10, stand, leave', 'drawn'],
  ['TT 89', 'bet 1000, stand', 'lost'],
])('%s and %s is %s', (ranks, moves, outcome) => {
  expect(table(ranks, moves).position.outcome).toBe(outcome);
});

describe('the shoe', () => {
  const play = (cursor, move) =>
    cursor.play(legalTexts(cursor).find((text) => [move, 'bet 1', 'decline'].includes(text)));
  const inOrder = (cursor) =>
    Object.values(cursor.position.context.piles)
      .flat()
      .sort((a, b) => a.key - b.key)
      .map(cardCode);

  test.each(['hit', 'stand'])(
    'is shuffled after the cut card, in an order that %s does not change',
    (move) => {
      const cursor = played(blackjack, { seed: 's', options: { decks: 1, penetration: 0.5 } });
      while (factsOf(cursor).shoeNumber === 0) play(cursor, move);
      expect(inOrder(cursor)).toEqual(shuffle(blackjack.pack({ decks: 1 }), 's', 1).map(cardCode));
      const shoeSizes = cursor.line
        .filter((node) => node.move === 'bet 1')
        .map((node) => cursor.recording.positionAt(node.parent).view.piles.shoe.length);
      expect(shoeSizes.at(-1)).toBeLessThanOrEqual(26);
      expect(shoeSizes.at(-2)).toBeGreaterThan(26);
    },
  );

  test('continues with its discards when it runs out, and they cannot be followed by key', () => {
    const cursor = played(blackjack, { seed: 's', options: { decks: 1, penetration: 1 } });
    const opening = inOrder(cursor);
    while (factsOf(cursor).rounds < 2 || cursor.position.view.piles.discards.length > 0)
      play(cursor, 'hit');
    expect(factsOf(cursor)).toMatchObject({ shoeNumber: 0, cardsToCut: 0 });
    expect(inOrder(cursor).toSorted()).toEqual(opening.toSorted());
    expect(inOrder(cursor).filter((code, key) => code === opening[key]).length).toBeLessThan(15);
  });

  test("goes on after a deck's cards in an order that its spelling does not change", () => {
    const [plain, typed] = ['TS 9H', ' 10♠,9h '].map((deck) =>
      inOrder(played(blackjack, { deck })),
    );
    expect(plain.slice(0, 2)).toEqual(['TS', '9H']);
    expect(typed).toEqual(plain);
  });
});

describe('basic strategy', () => {
  test.each([
    ['TT 67', {}, 'hit'],
    ['TT 67', { surrender: true }, 'surrender'],
    ['T4 27', {}, 'stand'],
    ['T3 27', {}, 'hit'],
    ['8T 87', { surrender: true }, 'split'],
    ['T6 K7', {}, 'stand'],
    ['59 57', {}, 'double'],
    ['45 47', {}, 'split'],
    ['45 47', { doubleAfterSplit: false }, 'hit'],
    ['A2 77', {}, 'stand'],
    ['A2 77', { soft17: 'hit' }, 'double'],
    ['A9 77', {}, 'hit'],
    ['52 47', {}, 'hit'],
    ['52 47', { decks: 2 }, 'double'],
    ['5A 67', {}, 'decline'],
  ])('plays %s under %o: %s', (ranks, options, move) => {
    expect(consult(table(ranks, 'bet 1', options), 'basic')()).toBe(move);
  });

  test('plays one shoe at the smallest bet', () => {
    const cursor = played(blackjack, { seed: 1, options: { minBet: 5 } });
    autoplay(cursor, 'basic');
    expect(cursor.node.move).toBe('leave');
    expect(factsOf(cursor)).toMatchObject({
      shoeNumber: 0,
      cardsToCut: 0,
      wagered: 5 * factsOf(cursor).rounds,
    });
  });
});

test('a variant replaces one rule', () => {
  const double = rule(
    'ten-or-eleven',
    ({ total }) => total === 10 || total === 11,
    'double only on 10 or 11',
  );
  const reno = variant(blackjack, { id: 'reno', name: 'Reno', rules: { double } });
  expect(refusal(table('55 47', 'bet 1', {}, reno), 'double')).toBe('ten-or-eleven');
  expect(refusal(table('55 67', 'bet 1', {}, reno), 'double')).toBeUndefined();
});
