import { describe, expect, test } from 'vitest';
import * as G from '../../machines/index.js';
import { autoplay, hasRank, variant } from '../../src/index.js';
import { finishingMoves } from '../../src/engine/finish.js';
import { arranged } from '../support/arranged.js';
import { deckStarting, legalTexts, pileText, played } from '../support/games.js';

const refusal = (cursor, move) => cursor.position.try(move).refusal?.code;
const fullPiles = (from, to) =>
  Object.fromEntries(
    Array.from({ length: to - from + 1 }, (_, index) => [`t${from + index}`, '2C']),
  );

test.each([
  [G.klondike, 'stock:24/0 t1:1/1 t2:2/1 t3:3/1 t4:4/1 t5:5/1 t6:6/1 t7:7/1'],
  [G.freecell, 't1:7/7 t2:7/7 t3:7/7 t4:7/7 t5:6/6 t6:6/6 t7:6/6 t8:6/6'],
  [
    G.eightOff,
    'c1:1/1 c2:1/1 c3:1/1 c4:1/1 t1:6/6 t2:6/6 t3:6/6 t4:6/6 t5:6/6 t6:6/6 t7:6/6 t8:6/6',
  ],
  [
    G.seahaven,
    'c1:1/1 c2:1/1 t1:5/5 t2:5/5 t3:5/5 t4:5/5 t5:5/5 t6:5/5 t7:5/5 t8:5/5 t9:5/5 t10:5/5',
  ],
  [G.yukon, 't1:1/1 t2:6/5 t3:7/5 t4:8/5 t5:9/5 t6:10/5 t7:11/5'],
  [G.spider, 'stock:50/0 t1:6/1 t2:6/1 t3:6/1 t4:6/1 t5:5/1 t6:5/1 t7:5/1 t8:5/1 t9:5/1 t10:5/1'],
  [G.golf, 'stock:16/0 waste:1/1 t1:5/5 t2:5/5 t3:5/5 t4:5/5 t5:5/5 t6:5/5 t7:5/5'],
])('each pile is dealt its cards, so many face up (%#)', (game, shape) => {
  const piles = Object.entries(played(game, { seed: 1 }).position.view.piles).filter(
    ([, cards]) => cards.length,
  );
  expect(
    piles
      .map(
        ([name, cards]) => `${name}:${cards.length}/${cards.filter((card) => card.faceUp).length}`,
      )
      .join(' '),
  ).toBe(shape);
});

describe('Klondike', () => {
  const start = (options) => played(G.klondike, { deck: deckStarting('AC'), options });

  test('is dealt by rows, and draws the first card of the stock first', () => {
    const cursor = start();
    expect(pileText(cursor, 't3')).toBe('ah 3c 4D');
    cursor.play('draw');
    expect(pileText(cursor, 'waste')).toBe('8C 8D 8H');
    expect(cursor.recording.describe(cursor.node)).toBe('Draw 8♣, 8♦ and 8♥');
  });

  test('a redeal restores the stock, as often as the option allows', () => {
    const cursor = start({ draw: 7, redeals: 1 });
    const stock = pileText(cursor, 'stock');
    const drawAll = () => [1, 2, 3, 4].forEach(() => cursor.play('draw'));
    expect(refusal(cursor, 'redeal')).toBe('stock-is-empty');
    drawAll();
    expect(refusal(cursor, 'draw')).toBe('stock-has-cards');
    cursor.play('redeal');
    expect(pileText(cursor, 'stock')).toBe(stock);
    drawAll();
    expect(refusal(cursor, 'redeal')).toBe('redeal-left');
  });

  test('an exposed card turns up by itself, or on request when autoFlip is off', () => {
    const piles = { t1: '9c 6H', t2: '7S' };
    const automatic = arranged(G.klondike, { ...piles, stock: '2c' });
    automatic.play('move t1 t2');
    expect(automatic.recording.describe(automatic.node)).toBe(
      'Move 6♥ from pile 1 to pile 2, turning up 9♣',
    );
    const manual = arranged(G.klondike, piles, { autoFlip: false });
    expect(refusal(manual, 'flip t1')).toBe('top-card-face-down');
    manual.play('move t1 t2');
    expect(legalTexts(manual)).toEqual(['flip t1']);
    manual.play('flip t1');
    expect(pileText(manual, 't1')).toBe('9C');
  });

  test.each([
    [{}, ['move t1 t2 1']],
    [{ build: 'suit' }, ['move t1 t3 1']],
    [{ build: 'any' }, ['move t1 t2 1', 'move t1 t3 1', 'move t1 t4 1']],
    [{ spaces: 'any' }, ['move t1 t2 1', 'move t1 t7 1']],
  ])('with %o a six has these moves', (options, moves) => {
    const cursor = arranged(
      G.klondike,
      { t1: '6H', t2: '7S', t3: '7H', t4: '7D', ...fullPiles(5, 6) },
      options,
    );
    expect(legalTexts(cursor).filter((move) => move.startsWith('move t1'))).toEqual(moves);
  });

  test('a move may leave out its count, and which foundation', () => {
    const cursor = arranged(G.klondike, {
      t1: '8D 7S 6H',
      t2: '9C',
      waste: '3H 2H',
      f1: 'AS',
      f2: 'AH',
    });
    expect(cursor.position.try('move t1 t2').text).toBe('move t1 t2 3');
    expect(cursor.position.try('MOVE w f').text).toBe('move waste f2');
    expect(cursor.position.try('move t1 f').refusal.reason).toBe('6♥ is not one rank above A♥');
    expect(refusal(cursor, 'move waste t2 2')).toBe('one-card');
  });
});

test.each([
  [G.klondike, undefined],
  [G.yukon, undefined],
  [G.freecell, 'gives-cards'],
  [G.seahaven, 'gives-cards'],
])('only Klondike and Yukon let a card come back from a foundation (%#)', (game, code) => {
  expect(refusal(arranged(game, { f1: 'AH 2H', t1: '3S' }), 'move f1 t1')).toBe(code);
});

describe('moving a run card by card', () => {
  const alternating = '9H 8S 7H 6S 5H 4S 3H';

  test.each([
    [0, 0, 1],
    [2, 0, 3],
    [0, 1, 2],
    [2, 1, 6],
    [0, 2, 4],
  ])('%i cells and %i other empty piles move %i cards', (cells, spaces, most) => {
    const cursor = arranged(
      G.freecell,
      { t1: alternating, ...fullPiles(3 + spaces, 8) },
      { cells },
    );
    expect(cursor.position.try('move t1 t2').text).toBe(`move t1 t2 ${most}`);
    expect(refusal(cursor, `move t1 t2 ${most + 1}`)).toBe('room-to-move');
  });

  test('empty piles do not help where only kings fill them', () => {
    const piles = { t1: '9H 8H 7H 6H', t2: 'TH', c1: '2C', c2: '2D' };
    expect(refusal(arranged(G.seahaven, piles), 'move t1 t2 4')).toBe('room-to-move');
    expect(refusal(arranged(G.bakersGame, piles), 'move t1 t2 4')).toBeUndefined();
    const kingCell = variant(G.bakersGame, {
      id: 'kings',
      name: 'Kings',
      rules: { space: hasRank(13) },
    });
    expect(refusal(arranged(kingCell, piles), 'move t1 t2 4')).toBe('room-to-move');
  });

  test("Baker's Game builds and moves runs by suit", () => {
    const piles = { t1: alternating, t2: '4H', t3: '4C' };
    expect(
      ['t2 1', 't3 1', 't4 2'].map((to) => refusal(arranged(G.bakersGame, piles), `move t1 ${to}`)),
    ).toEqual([undefined, 'same-suit', 'same-suit']);
    expect(
      ['t2 1', 't3 1', 't4 2'].map((to) => refusal(arranged(G.freecell, piles), `move t1 ${to}`)),
    ).toEqual(['other-colour', undefined, undefined]);
  });

  test('a cell holds one card', () => {
    const cursor = arranged(G.freecell, { t1: alternating, c1: 'KC' });
    expect(refusal(cursor, 'move t1 c1')).toBe('cell-is-free');
    expect(refusal(cursor, 'move t1 c2 2')).toBe('one-card');
    expect(cursor.position.try('move t1 c').text).toBe('move t1 c2');
  });
});

test('in Yukon a card moves with whatever lies on it', () => {
  const cursor = arranged(G.yukon, { t1: '2d 6H KC 3S', t2: '7S' });
  cursor.play('move t1 t2 3');
  expect(pileText(cursor, 't2')).toBe('7S 6H KC 3S');
});

describe('Spider', () => {
  test.each([
    [1, 'S'],
    [2, 'HS'],
    [4, 'CDHS'],
  ])('suits=%i has 104 cards of %s', (suits, letters) => {
    const pack = G.spider.pack({ suits });
    expect([pack.length, [...new Set(pack.map((card) => card.suit))].join('')]).toEqual([
      104,
      letters,
    ]);
  });

  test('builds in any suit, but lifts a run of one suit only', () => {
    const cursor = arranged(G.spider, { t1: '8S 7H 6H', t2: '8C', t3: '9C' });
    expect(refusal(cursor, 'move t1 t2 2')).toBeUndefined();
    expect(refusal(cursor, 'move t1 t3 3')).toBe('same-suit');
    expect(refusal(cursor, 'move t1 f1')).toBe('takes-cards');
  });

  test('a whole suit leaves by itself', () => {
    const cursor = arranged(G.spider, { t1: '5h KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S', t2: 'AS' });
    cursor.play('move t2 t1');
    expect(cursor.recording.describe(cursor.node)).toMatch(/completing a suit and turning up 5♥$/);
    expect([pileText(cursor, 't1'), cursor.position.view.piles.f1.length]).toEqual(['5H', 13]);
  });

  test('the stock deals a row, but not while a pile is empty', () => {
    const cursor = played(G.spider, { seed: 1 }, ['draw']);
    expect(['stock', 't1', 't10'].map((name) => cursor.position.view.piles[name].length)).toEqual([
      40, 7, 6,
    ]);
    expect(refusal(arranged(G.spider, { stock: '2c', ...fullPiles(1, 9) }), 'draw')).toBe(
      'no-empty-pile',
    );
  });
});

describe('Golf and Black Hole', () => {
  const piles = { t1: 'QH', t2: 'AH', t3: 'JH' };

  test('a queen goes on a king in both, and an ace only in Black Hole', () => {
    expect(legalTexts(arranged(G.golf, { ...piles, waste: 'KS' }))).toEqual(['move t1 waste']);
    expect(legalTexts(arranged(G.blackHole, { ...piles, hole: 'KS' }))).toEqual([
      'move t1 hole',
      'move t2 hole',
    ]);
  });

  test('Golf is won with cards left in the stock', () => {
    const cursor = arranged(G.golf, { t1: 'QH', waste: 'KS', stock: '2c' });
    cursor.play('move t1 waste');
    expect(cursor.position.outcome).toBe('won');
  });

  test('the ace of spades is taken out of the pack to start the hole', () => {
    const cursor = played(G.blackHole, { deck: deckStarting('AC') });
    expect(['hole', 't3', 't4'].map((name) => pileText(cursor, name))).toEqual([
      'AS',
      'AH 6C TD',
      '2C 6D TH',
    ]);
  });
});

test('a patience is lost when, and only when, no move is left', () => {
  const stuck = { t1: '2C 9H', ...fullPiles(2, 8) };
  expect(arranged(G.freecell, stuck, { cells: 0 }).position.outcome).toBe('lost');
  const cursor = arranged(G.freecell, stuck, { cells: 1 });
  expect(cursor.position.outcome).toBe('playing');
  cursor.play('move t1 c1');
  expect(cursor.position.outcome).toBe('lost');
});

describe('auto-finish', () => {
  test('plays the cards home when that wins', () => {
    const { position } = arranged(G.freecell, { t1: '3H 2H', c1: 'AH' });
    expect(finishingMoves(position)).toEqual(['move c1 f1', 'move t1 f1', 'move t1 f1']);
    expect(finishingMoves(arranged(G.freecell, { t1: 'AH 2H' }).position)).toBeUndefined();
  });

  test('is offered in draw-3 Klondike once the tableau is face up and the stock has been seen', () => {
    const cursor = played(G.klondike, { seed: 15 });
    autoplay(cursor, 'simple');
    const hides = ([name, pile]) => name !== 'stock' && pile.some((card) => !card.faceUp);
    cursor.goTo(0);
    while (Object.entries(cursor.position.context.piles).some(hides)) cursor.forward();
    expect(finishingMoves(cursor.position)).toContain('redeal');
  });

  test('is not offered where the offer would say something of hidden cards', () => {
    expect(finishingMoves(arranged(G.klondike, { t1: '2h AH' }).position)).toBeUndefined();
    expect(
      finishingMoves(arranged(G.klondike, { t1: '2H', stock: 'ah' }).position),
    ).toBeUndefined();
    expect(
      finishingMoves(arranged(G.klondike, { t1: '2H', stock: 'ah' }, { draw: 1 }).position),
    ).toHaveLength(3);
  });
});
