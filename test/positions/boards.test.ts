import { describe, expect, test } from 'vitest';
import {
  accordion,
  blackjack,
  canfield,
  clock,
  eightOff,
  freecell,
  games,
  klondike,
  mod10,
  spider,
} from '../../machines/index.js';
import { seedWarning } from '../../src/core/random/microsoft.js';
import { arrangementShown, formatBoard } from '../../src/engine/board.js';
import { guessedCards } from '../../src/game/dealing/deal.js';
import { dealOfBoard, limits, loadRecording, toReplay } from '../../src/index.js';
import { catalogue, legalTexts, pileText, played, readFixture } from '../support/games.js';
import { anyPlay, forAll, positionsOf } from '../support/random-play.js';

const sample = (name) => readFixture(`reference/positions/${name}`);
const fromBoard = (game, text, { options = {}, seed = undefined } = {}) =>
  played(game, { ...dealOfBoard(game, text, { options, seed }), options });
const pilesOf = (view) => arrangementShown(view).piles;
const table = ({ position }) => pilesOf(position.reveal());
const midgame = sample('midgame.board');

describe.each(games.filter((game) => game.setUp).map((game) => [game.id, game]))(
  '%s',
  (_, game) => {
    test('reads back the board that it writes, with and without the hidden cards', () => {
      forAll(
        anyPlay(game, 40),
        (cursor) => {
          const { options } = cursor.recording;
          const again = (view) =>
            fromBoard(game, formatBoard(game, options, arrangementShown(view)), { options });
          const all = positionsOf(cursor);
          for (const position of [all[0], all[all.length >> 1], all.at(-1)]) {
            const whole = again(position.reveal());
            expect(table(whole)).toEqual(pilesOf(position.reveal()));
            expect(whole.position.context.redealsLeft).toBe(position.context.redealsLeft);
            expect(pilesOf(again(position.view).position.view)).toEqual(pilesOf(position.view));
            // A draw by repetition depends on the moves before, which a board does not hold.
            if (position.outcome === 'drawn') continue;
            expect(legalTexts(whole)).toEqual(legalTexts({ position }));
            expect(whole.position.outcome).toBe(position.outcome);
          }
        },
        6,
      );
    });

    test('stores its opening as a deck, in version 1', () => {
      const { position, recording } = played(game, { seed: 7 });
      const text = formatBoard(game, recording.options, arrangementShown(position.reveal()));
      const { version, deck } = toReplay(fromBoard(game, text).recording);
      expect(version).toBe(1);
      expect(table(played(game, { deck }))).toEqual(table({ position }));
    });
  },
);

describe('a game in progress', () => {
  test("is read from Freecell Solver's text, and saved in version 2", () => {
    const cursor = fromBoard(freecell, midgame);
    expect(table(cursor)).toMatchObject({ c1: 'JD', f4: 'AS', t7: 'AH 5S 6S AD 8H' });
    cursor.play('move t1 c2');
    const replay = JSON.parse(JSON.stringify(toReplay(cursor.recording)));
    expect(replay).toMatchObject({ version: 2, events: ['move t1 c2'] });
    expect(toReplay(loadRecording(replay, catalogue))).toEqual(replay);
  });

  test('keeps the gaps in its cells', () => {
    const cursor = fromBoard(eightOff, sample('cell-gaps.board'));
    const cells = [1, 2, 3, 4, 5, 6, 7, 8].map((cell) => pileText(cursor, `c${cell}`));
    expect(cells).toEqual(['2H', '', 'QD', '', '3D', '', 'AS', '']);
  });

  test.each(['ending-pictures.sol', 'ending-boards.sol', 'ending-both.sol'])(
    'is the first board of %s',
    (name) => {
      const tableau = (text) =>
        Object.entries(table(fromBoard(freecell, text))).filter(([pile]) => pile[0] !== 'f');
      expect(tableau(sample(name))).toEqual(tableau(sample('ending.board')));
    },
  );

  test("is read from Solvitaire's JSON, with an empty pile and every foundation card", () => {
    const ranks = [...'A23456789TJ'];
    const json = {
      'tableau piles': [['Kc', 'QD'], [], ['KH', 'QS'], ['KS'], [], [], []],
      foundations: [...'CDHS'].map((suit) => ranks.map((rank) => rank + suit)),
      stock: ['QH', 'QC'],
      waste: ['KD'],
    };
    expect(table(fromBoard(klondike, JSON.stringify(json)))).toMatchObject({
      t1: '<KC> QD',
      t3: 'KH QS',
      stock: '<QH> <QC>',
      waste: 'KD',
      f2: ranks.map((rank) => `${rank}D`).join(' '),
    });
  });

  test('of Mod10 lists its deck in the order of dealing, and may leave it unseen', () => {
    const text = 'Next pile: 2\nPile 1: AS 5H\nPile 2: 9C\nDeck: KD ...';
    const cursor = fromBoard(mod10, text);
    cursor.play('deal');
    expect(pileText(cursor, 'pile2')).toBe('9C KD');
    expect(guessedCards(cursor.recording.deal)).toBe(48);
  });

  test('of Accordion is its row of top cards', () => {
    expect(legalTexts(fromBoard(accordion, '... AS 5S'))).toEqual(['stack 2 1']);
  });
});

describe('fewer lines than piles', () => {
  const text = sample('freecell-seven-piles.board');
  const first = (board) => pileText(fromBoard(freecell, board), 't1');

  test.each([
    text,
    text.replaceAll('T', '10'),
    text.replaceAll(' ', ','),
    text
      .replace(/(7C.*) AC/, 'AC 10C $1')
      .replace(' TC', '')
      .replace(' 2C', '')
      .replace('KC', 'KC 2C'),
  ])('are ambiguous if they could be rows (%#)', (board) => {
    expect(() => dealOfBoard(freecell, board)).toThrow(/ambiguous.*":" for each empty pile/);
  });

  test.each([`${text}:`, `${text}-`, text.replace('\n', '\n\n')])(
    'are piles once the empty one is written (%#)',
    (board) => expect(first(board)).toBe('KS QS JS TS 9S 8S 7S 6S'),
  );

  test.each([`${'-- '.repeat(8)}\n${text}`, text.replace('2C AC', '2C AC -')])(
    'are rows under a rule, or with a gap (%#)',
    (board) => expect(first(board)).toBe('KS 5S TH 2H 8D AD 7C'),
  );
});

test.each([midgame, '{ "tableau piles": [] }'])('a board has a limit (%#)', (text) => {
  expect(() => dealOfBoard(freecell, text.padEnd(limits.boardLength + 1))).toThrow(
    `a board has at most ${limits.boardLength} characters`,
  );
});

describe('unseen cards', () => {
  const text = midgame.replace('4C 2C 9C', '?? ?? ??');

  test('are guessed from the seed, out of the cards that are left', () => {
    const guesses = ['1', '2', '3', '4', '5'].map((seed) =>
      pileText(fromBoard(freecell, text, { seed }), 't1').slice(0, 8),
    );
    expect(new Set(guesses).size).toBeGreaterThan(1);
    for (const guess of guesses) expect(guess.split(' ').sort()).toEqual(['2C', '4C', '9C']);
  });

  test('stay unseen in the replay', () => {
    expect(toReplay(fromBoard(freecell, text).recording).position.piles.t1).toBe(
      '?? ?? ?? 8C QS 4S 2H',
    );
  });

  test.each(['', 'Stock: 0 cards remaining\n', 'Stock: (empty)\n', 'Can it be won ?\n'])(
    'may be written with one question mark, under %j',
    (above) => {
      const cursor = fromBoard(spider, above + sample('spider-one-question-mark.board'));
      expect(table(cursor).t1).toBe('<KS> QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S');
      expect(pileText(cursor, 'stock')).toBe('');
    },
  );

  test('may be given by their number', () => {
    const dealt = (deck) => dealOfBoard(mod10, `Pile 1: AS 5H\nDeck: ${deck}`);
    expect(dealt('50 cards remaining')).toEqual(dealt('...'));
    expect(() => dealt('51 cards')).toThrow('it has 53 cards, and the pack has 52');
  });

  test('are no guess when there is only one', () => {
    expect(guessedCards(dealOfBoard(freecell, midgame.replace('4C', '??')))).toBe(0);
  });
});

test.each([
  [freecell, midgame.replace(' 9C', ''), '9♣ is missing'],
  [freecell, midgame.replace('9C', 'JD'), 'J♦ is there once too often; 9♣ is missing'],
  [freecell, midgame.replace('S-A', 'S-2'), '2♠ is there once too often'],
  [freecell, midgame.replace('4C 2C', '??'), 'only 1 of them can be ??'],
  [freecell, midgame.replace('4C', '4C ??'), 'it has 53 cards, and the pack has 52'],
  [freecell, midgame.replace('JD', 'JD AC AD AH 2C'), '5 cards in cells'],
  [freecell, midgame.replace('S-A', 'S-X'), 'line 1: "S-X" is not a foundation'],
  [freecell, midgame.replace(/: 7S.*/, ''), 'write ":" for an empty one'],
  [canfield, 'Foundations: H-7 S-8\nStock: ...\n:\n:\n:\n:', 'a line such as "Base: 7"'],
  [mod10, 'Hand: AS', 'there is no pile "hand"'],
  [clock, 'AS ...', "the aces' pile must have 5 cards"],
  [blackjack, midgame, 'blackjack cannot start from a board'],
])('an impossible board is refused with its cause (%#)', (game, text, message) => {
  expect(() => dealOfBoard(game, text)).toThrow(message);
});

describe('deals from elsewhere', () => {
  test.each(['ace-as-1.board', 'rows-ms24.txt'])('%s is deal 24', (name) => {
    expect(table(fromBoard(freecell, sample(name)))).toEqual(
      table(played(freecell, { seed: 'ms:24' })),
    );
  });

  test('a deck of digits is dealt from its first card', () => {
    const cursor = played(klondike, { deck: sample('digits.deck') });
    expect(cursor.recording.deal.deck).toMatch(/^4C 5H QC 5D 2D 7H AH 7S 2C .* AS$/);
    expect(() => played(klondike, { deck: '041145' })).toThrow('card 2, "145", is not a card');
  });

  // From make-microsoft-freecell-board.
  test.each([
    [2 ** 31 - 1, '9S JH 7S 5S 5D 5C 7D'],
    [2 ** 31, 'QH 3H 7D 4D TS QD 6D'],
    [3_000_000_000, '8D TS JS TD JH JD JC'],
    [2 ** 32 - 1, 'JS QH TC 7S KC 3H QS'],
    [2 ** 32, 'TS 3S KC 4H 9H 3H 4D'],
    [2 ** 33 - 1, 'TC 8S 8C 6C 5H 5C 9C'],
  ])('pile 1 of ms:%i is %s', (number, pile) => {
    expect(pileText(played(freecell, { seed: `ms:${number}` }), 't1')).toBe(pile);
  });

  test.each(['ms11982', 'ms: 11982', 'ms:11,982', 'MS #11982', 'ms-11982'])(
    'the seed %j earns a warning',
    (seed) => expect(seedWarning(seed)).toContain('write ms:11982'),
  );

  test.each(['ms:11982', 'MS:1', '11982', 'msg1', 'items1'])('the seed %j earns none', (seed) =>
    expect(seedWarning(seed)).toBeUndefined(),
  );
});
