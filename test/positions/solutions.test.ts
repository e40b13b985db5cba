import { describe, expect, test } from 'vitest';
import {
  bakersDozen,
  eightOff,
  freecell,
  golf,
  klondike,
  seahaven,
  simpleSimon,
} from '../../machines/index.js';
import { solve } from '../../src/analysis/index.js';
import { dealOfBoard, limits, Position } from '../../src/index.js';
import { played, readFixture } from '../support/games.js';

const sample = (name) => readFixture(`reference/positions/${name}`);
const ending = dealOfBoard(freecell, sample('ending.board'));
const imported = (game, start, text) => game.readMoves(text, Position.start(game, start));

describe('a written solution', () => {
  test.each([
    ['catalogue-style-ms25.sol', freecell, { seed: 'ms:25' }, 86],
    ['verbose-ms24.sol', freecell, { seed: 'ms:24' }, 138],
    ['ending-pictures.sol', freecell, ending, 26],
    ['ending-boards.sol', freecell, ending, 26],
    ['ending-both.sol', freecell, ending, 26],
    ['eight-off-ms1.sol', eightOff, { seed: 'ms:1' }, 106],
    ['cell-gaps.sol', eightOff, dealOfBoard(eightOff, sample('cell-gaps.board')), 106],
    ['seahaven-ms1.sol', seahaven, { seed: 'ms:1' }, 90],
    ['simple-simon-ms2.sol', simpleSimon, { seed: 'ms:2' }, 97],
  ])('%s wins', (name, game, start, length) => {
    const cursor = played(game, start, imported(game, start, sample(name)));
    expect([cursor.position.outcome, cursor.length]).toEqual(['won', length]);
  });

  describe('that gives no count for a move to an empty pile', () => {
    const board = 'Foundations: C-J D-J H-J S-T\n: JS KH QS\n: KD QC\n: KS QH\n: KC QD\n:\n:\n:\n:';
    const start = dealOfBoard(freecell, board);

    test('means the run if that wins', () => {
      expect(imported(freecell, start, '15').slice(0, 2)).toEqual(['move t1 t5 2', 'move t1 f4']);
    });

    test('means one card if that wins', () => {
      expect(imported(freecell, start, '15 16').filter((move) => !move.includes('f'))).toEqual([
        'move t1 t5 1',
        'move t1 t6 1',
      ]);
    });
  });

  test('may name piles past 9, which are read so that the move is legal', () => {
    const piles = ['KC QH', 'KD', 'KH', 'QC', 'QD', 'QS', '', '', '', '', 'KS', '', ''];
    const text = ['Foundations: C-J D-J H-J S-J', ...piles.map((pile) => `: ${pile}`)].join('\n');
    expect(imported(bakersDozen, dealOfBoard(bakersDozen, text), '111')[0]).toBe('move t1 t11 1');
  });

  test.each([
    [
      sample('catalogue-style-ms25.sol').replace('81 84 84', '81 84 8a 8a'),
      /^move 44 \(8a\) refused: .* \(line 6\)$/,
    ],
    ['Move a card from stack 0 to the moon', 'line 1: "move a card from stack 0 to the moon"'],
    ['I could not solve this game.', 'Freecell Solver found no solution'],
    [
      sample('ending-boards.sol').split('====================').toSpliced(1, 2).join('====='),
      'this board is not one move after the one before',
    ],
  ])('is refused at the furthest fault (%#)', (text, message) => {
    expect(() => imported(freecell, { seed: 'ms:25' }, text)).toThrow(message);
  });
});

describe('a move of the stock', () => {
  const start = dealOfBoard(golf, sample('golf-deal-talon.board'));
  const carry = 'Move a card from stack 0 to the foundations';
  const info = (card) => `\n\nInfo: Card moved is ${card}\n\n====================\n`;
  const board = `[START BOARD]\nFoundations: KS\nTalon:\n: QD\n:\n[END BOARD]\n`;

  test.each([
    sample('golf-deal-talon.sol'),
    `Solved!\nDeal talon${info('KS')}${board}${carry}${info('QD')}-----\nThis scan generated 2 states.`,
    `Deal 24\n1. Deal talon KS\n2. ${carry}.\nGood luck`,
    'draw\n1h',
  ])('is played: %j', (text) => {
    const cursor = played(golf, start, imported(golf, start, text));
    expect([cursor.position.outcome, cursor.length]).toEqual(['won', 2]);
  });

  test('may be a redeal', () => {
    const text = `${'Deal talon\n'.repeat(8)}Redeal`;
    expect(imported(klondike, { seed: 1 }, text)).toEqual([...Array(8).fill('draw'), 'redeal']);
  });
});

describe('a line that may be a move', () => {
  const sentence = (cell) => `Move a card from stack 4 to freecell ${cell}`;
  const read = (text) => imported(freecell, { seed: 'ms:1' }, text);

  test.each([
    `${sentence(0)}, ${sentence(1)}`,
    `${sentence(0)}\n5b`,
    `5a\n${sentence(1)}`,
    'By John\n5a 5b\nSolved in 56 moves',
  ])('is read: %j', (text) => {
    expect(read(text)).toEqual(['move t5 c1', 'move t5 c2']);
  });

  test.each([
    [`${sentence(0)}\noops\n${sentence(1)}`, 'line 2: "oops" is not a move'],
    [`Mvoe a card from stack 4 to freecell 0\n${sentence(1)}`, 'line 1: "mvoe a card'],
    [`Dael talon\n${sentence(0)}`, 'line 1: "dael talon" is not a move'],
    [`${sentence(0)}\nFlip pile 3`, 'line 2: "flip pile 3" is not a move'],
    [`${sentence(0)}, then deal talon`, 'line 1: '],
    ['5a\nDraw twice', 'line 2: "draw twice" is not a move'],
    ['5a\nthen 56', 'line 2: "then" is not a move'],
    ['5-a\n5b', 'line 1: "5-a" is not a move'],
    ['5a 5b 56.', 'line 1: "56." is not a move'],
    [`${sample('ending-boards.sol')}\n1a`, '"1a" is not a move; among boards'],
  ])('is never skipped (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('the limits of a solution', () => {
  test.each([
    ['1a '.repeat(1_000_000), `a solution has at most ${limits.solutionLength} characters`],
    ['1a '.repeat(600_000), `a solution has at most ${limits.solutionMoves} moves`],
    ['1a '.repeat(limits.solutionMoves), 'move 2 (1a) refused'],
  ])('are named (%#)', (text, message) => {
    expect(() => imported(freecell, { seed: 'ms:1' }, text)).toThrow(message);
  });

  test('leave room for more lines of boards than one board may have', () => {
    const text = '\n'.repeat(limits.boardLength) + sample('ending-boards.sol');
    expect(imported(freecell, ending, text)).toHaveLength(26);
  });
});

describe('shortening', () => {
  const board = 'Foundations: C-K D-K H-Q S-T\n: JS QS\n: KH\n: KS\n:\n:\n:\n:\n:';
  const start = Position.start(freecell, dealOfBoard(freecell, board));
  const finish = ['move t2 f3', 'move t3 f4'];

  test.each([
    [
      'a round trip',
      ['move t3 c2', 'move c2 t3', 'move t1 c1', 'move t1 f4', 'move c1 f4', ...finish],
    ],
    ['a stop on the way', ['move t1 c1', 'move c1 t4', 'move t1 f4', 'move t4 f4', ...finish]],
    [
      'a move that serves nothing',
      ['move t2 c1', 'move t1 c2', 'move t1 f4', 'move c2 f4', 'move c1 f3', 'move t3 f4'],
    ],
  ])('drops %s', (_, moves) => {
    const short = freecell.shorten(moves, start, () => false);
    expect(short).toHaveLength(5);
    expect(short.reduce((position, move) => position.try(move).position, start).outcome).toBe(
      'won',
    );
  });

  test.each([
    [freecell, ['ms:1', 'ms:2', 'ms:3', 'ms:4', 'ms:5', 'ms:6']],
    [klondike, ['1', '2', '3', '4', '5', '6']],
  ])("takes moves off the solver's wins (%#)", async (game, seeds) => {
    let saved = 0;
    for (const seed of seeds) {
      const position = Position.start(game, { seed });
      const { moves = [] } = await solve(position);
      const { moves: short = [] } = await solve(position, { shorten: true });
      expect(short.length).toBeLessThanOrEqual(moves.length);
      saved += moves.length - short.length;
    }
    expect(saved).toBeGreaterThan(0);
  });
});
