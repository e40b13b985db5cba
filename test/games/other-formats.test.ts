import { describe, expect, test } from 'vitest';
import { blackHole, eightOff, freecell, golf, klondike, spider } from '../../machines/index.js';
import { dealOfBoard } from '../../src/engine/board.js';
import { pileText, played, readFixture } from '../support/games.js';

const board = (deal) => readFixture(`reference/freecell/ms-${deal}.board`);
const solution = (deal) => readFixture(`reference/freecell/ms-${deal}.solution`);
const microsoft = (deal) => played(freecell, { seed: `ms:${deal}` });
const pilesOf = (cursor, count) =>
  Array.from({ length: count }, (_, index) => pileText(cursor, `t${index + 1}`));
const imported = (deal, text) => freecell.readMoves(text, microsoft(deal).position);

const fromBoard = (game, text) => played(game, dealOfBoard(game, text));

describe('boards', () => {
  test.each([1, 4, 617, 1941, 11982, 1000000])("ms:%i deals Freecell Solver's board", (deal) => {
    const lines = board(deal).trim().split('\n');
    expect(pilesOf(microsoft(deal), 8)).toEqual(lines);
    expect(pilesOf(fromBoard(freecell, board(deal)), 8)).toEqual(lines);
  });

  test('ms:N needs one pack, and a number in range', () => {
    expect(() => played(spider, { seed: 'ms:1' })).toThrow('deals one standard pack');
    expect(() => microsoft(2 ** 33)).toThrow('end at 8589934591');
  });

  test.each([
    ['colons', (text) => text.replace(/^(?=.)/gm, ': ')],
    [
      'tens, in lower case, with CRLF',
      (text) => text.replaceAll('T', '10').toLowerCase().replaceAll('\n', '\r\n'),
    ],
    [
      'numbered lines',
      (text) => `MS 1\n${text.replace(/^(?=.)/gm, (_, at) => `${(at / 21 + 1) | 0}. `)}`,
    ],
    ['headings', (text) => `Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n${text}`],
    ['a title and blank lines', (text) => `\uFEFFMicrosoft deal 1\n\n${text}\n\n`],
  ])('a board with %s is the same board', (_, change) => {
    expect(pilesOf(fromBoard(freecell, change(board(1))), 8)).toEqual(pilesOf(microsoft(1), 8));
  });

  test.each([
    [(text) => text.replace('9C', '9X'), 'line 2: "9X" is not a card'],
    [(text) => text.replace(' 9C', ''), '9♣ is missing'],
    [(text) => text.replace('9C', 'JD'), 'J♦ is there once too often; 9♣ is missing'],
    [(text) => text.slice(0, 42), 'the board has 2 piles, and this game deals 8'],
  ])('a wrong board is refused with its cause (%#)', (change, message) => {
    expect(() => fromBoard(freecell, change(board(1)))).toThrow(message);
  });

  test("Solvitaire's arrays run bottom to top, so its last stock card is drawn first", () => {
    const cursor = fromBoard(klondike, readFixture('reference/klondike/winnable-4.json'));
    expect(pileText(cursor, 't5')).toBe('tc 3d 3s kd TS');
    cursor.play('draw');
    expect(pileText(cursor, 'waste')).toBe('5C QD TH');
  });

  test('a Solvitaire deal may be fenced, under a comment', () => {
    const json = readFixture('reference/klondike/winnable-4.json');
    const fenced = fromBoard(klondike, `// Deal 4\n\`\`\`json\n${json}\n\`\`\`\n`);
    expect(fenced.recording.deal).toEqual(fromBoard(klondike, json).recording.deal);
  });

  test.each([
    [
      eightOff,
      8,
      (cursor) => ({ cells: ['c1', 'c2', 'c3', 'c4'].map((name) => pileText(cursor, name)) }),
    ],
    [
      golf,
      7,
      (cursor) => ({
        foundations: [pileText(cursor, 'waste')],
        stock: pileText(cursor, 'stock').split(' '),
      }),
    ],
    [blackHole, 17, () => ({ hole: 'AS' })],
  ])('a deal with cells or a starter is read too (%#)', (game, count, rest) => {
    const dealt = played(game, { seed: 3 });
    const json = JSON.stringify({
      'tableau piles': pilesOf(dealt, count).map((pile) => pile.split(' ')),
      ...rest(dealt),
    });
    const names = Object.keys(dealt.position.view.piles);
    const read = fromBoard(game, json);
    expect(names.map((name) => pileText(read, name))).toEqual(
      names.map((name) => pileText(dealt, name)),
    );
  });
});

describe('standard FreeCell notation', () => {
  /** A winning line as Microsoft's game would have it written: without the moves that it makes itself. */
  function withoutAutomaticMoves(deal) {
    const cursor = microsoft(deal);
    const top = (name) => cursor.position.context.piles[name].at(-1);
    const letter = (name) => ({ t: name[1], c: ' abcd'[name[1]], f: 'h' })[name[0]];
    const home = () => ['f1', 'f2', 'f3', 'f4'].map(top).filter(Boolean);
    const isHome = (card) =>
      home().some(({ suit, rank }) => suit === card.suit && rank >= card.rank);
    const isSafe = (card) =>
      card.rank <= 2 ||
      home().filter((each) => each.color !== card.color && each.rank >= card.rank - 1).length === 2;
    const full = played(freecell, { seed: `ms:${deal}` }, imported(deal, solution(deal)));
    const written = [];
    for (const node of full.line.slice(1)) {
      const [, from, to, count = 1] = node.move.split(' ');
      const cards = full.recording
        .positionAt(node.parent)
        .context.piles[from].slice(-count)
        .filter((card) => !isHome(card));
      if (cards.length === 0) continue;
      written.push(
        letter(from) + letter(to) + (cards.length > 1 ? `v${cards.length.toString(16)}` : ''),
      );
      cursor.play(`move ${from} ${to[0] === 'f' ? 'f' : to} ${cards.length}`);
      for (;;) {
        const safe = cursor.position
          .legalMoves()
          .find(({ move }) => move.to[0] === 'f' && isSafe(top(move.from)));
        if (!safe) break;
        cursor.play(safe.text);
      }
    }
    return written;
  }

  describe.each([1, 4, 617, 1941, 1000000])('the solution of ms:%i', (deal) => {
    const outcomeOf = (text) =>
      played(freecell, { seed: `ms:${deal}` }, imported(deal, text)).position.outcome;

    test('replays to a win', () => {
      expect(outcomeOf(solution(deal))).toBe('won');
    });

    test('replays to a win without its automatic foundation moves', () => {
      const written = withoutAutomaticMoves(deal);
      expect(written.filter((move) => move[1] === 'h').length).toBeLessThan(52);
      expect(outcomeOf(written.join(' '))).toBe('won');
    });
  });

  test.each([
    'Game #1 solution\n\n5A 5B\r\n5C\n',
    '1. 5a\n2. 5b\n3. 5c',
    '1 5a\n2 5b\n3 5c',
    'MS #1\n5a\n5b // two\n5c # next',
    '# opening\n5a, 5b, 5c\nGood luck with the rest',
  ])('%j is three moves', (text) => {
    expect(imported(1, text)).toEqual(['move t5 c1', 'move t5 c2', 'move t5 c3']);
  });

  test.each([
    ['5x 5b 5c', 'line 1: "5x" is not a move'],
    ['5a\n5a', 'move 2 (5a) refused: cell 1 is taken (line 2)'],
    ['5a 5b\n5c oops', 'line 2: "oops" is not a move'],
    ['5a oops\n5b', 'line 1: "oops" is not a move'],
    ['5a\nthen 5b', 'line 2: "then" is not a move'],
    ['5a\n5x', 'line 2: "5x" is not a move'],
    ['nothing here', 'no moves'],
  ])('%j is refused', (text, message) => {
    expect(() => imported(1, text)).toThrow(message);
  });
});
