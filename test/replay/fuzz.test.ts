import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blackjack, freecell, games, klondike, mod10 } from '../../machines/index.js';
import {
  CardtapeError,
  dealOfBoard,
  formatReplay,
  loadRecording,
  makeLink,
  parseLink,
  Position,
  toReplay,
} from '../../src/index.js';
import { catalogue, deckStarting, readFixture } from '../support/games.js';

/** A long run: FUZZ_RUNS=20000 npx vitest run fuzz */
const RUNS = Number(process.env.FUZZ_RUNS ?? 400);

const SPLINTERS = [
  '"',
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  '\\',
  '\n',
  '\r',
  '\0',
  ' ',
  '#',
  '=',
  '%',
  '-1',
  '0',
  '1e999',
  '99999999999999999999',
  'null',
  '__proto__',
  'constructor',
  'toString',
  '\uD800',
  '♥',
  'v',
  'h',
  'ms:',
];
const splinter = fc.oneof(
  fc.constantFrom(...SPLINTERS),
  fc.string({ unit: 'binary', maxLength: 3 }),
);

/** A good sample with a few cuts, insertions and copies. */
const damaged = (sample) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(sample.length)), fc.nat(12), fc.option(splinter)), {
      minLength: 1,
      maxLength: 4,
    })
    .map((edits) =>
      edits.reduce(
        (text, [at, cut, insert]) =>
          text.slice(0, at) + (insert ?? text.slice(at, at + 30)) + text.slice(at + cut),
        sample,
      ),
    );

/** A good sample with one value, at any depth, replaced by any other. */
function reshaped(sample) {
  const paths = (value, path) => [
    path,
    ...(value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => paths(value[key], [...path, key]))
      : []),
  ];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -2, max: 14 }),
    splinter,
    fc.constant(undefined),
  );
  return fc
    .tuple(fc.constantFrom(...paths(sample, []).slice(1)), value)
    .map(([path, replacement]) => {
      const copy = structuredClone(sample);
      path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = replacement;
      return JSON.stringify(copy);
    });
}

const replay = {
  format: 'cardtape',
  version: 1,
  game: 'klondike',
  title: 'A title',
  options: { draw: 3, redeals: 'unlimited', autoFlip: true },
  seed: '1',
  events: ['move t2 t3 1', 'draw', 'draw'],
  notes: { 0: 'a', 2: 'b' },
  lines: [
    { from: 1, events: ['draw', 'draw'], notes: { 2: 'c' } },
    { parent: 0, from: 2, events: ['draw'] },
  ],
  result: { outcome: 'playing' },
};

/** Whatever loads must also save, and load again. */
function loadTwice(source) {
  const saved = formatReplay(toReplay(loadRecording(source, catalogue)));
  expect(() => loadRecording(saved, catalogue)).not.toThrow();
}

const solvitaire = readFixture('reference/klondike/winnable-4.json');
const microsoftOne = Position.start(freecell, { seed: 'ms:1' });
const readBoard = (game) => (text) => dealOfBoard(game, text);
const bareValues = readFixture('reference/mod10-forced.tsv').split('\n')[1].split('\t')[1];

const PARSERS = [
  ['replay text', damaged(JSON.stringify(replay)), loadTwice],
  ['replay values', reshaped(replay), loadTwice],
  ['replay bytes', fc.uint8Array(), loadTwice],
  ['link', damaged(makeLink(replay, 'https://cards.example/', { at: 2, line: 0 })), parseLink],
  ['cards', damaged(deckStarting('AC')), (deck) => Position.start(klondike, { deck })],
  ['first cards of a shoe', damaged('AS AS TH 9C'), (deck) => Position.start(blackjack, { deck })],
  ['bare values', damaged(bareValues), (deck) => Position.start(mod10, { deck })],
  ['board', damaged(readFixture('reference/freecell/ms-1.board')), readBoard(freecell)],
  [
    'Solvitaire deal',
    fc.oneof(damaged(solvitaire), reshaped(JSON.parse(solvitaire))),
    readBoard(klondike),
  ],
  [
    'standard notation',
    damaged(readFixture('reference/freecell/ms-1.solution').slice(0, 60)),
    (text) => freecell.readMoves(text, microsoftOne),
  ],
  ...[
    [freecell, readFixture('reference/positions/midgame.board')],
    [mod10, 'Next pile: 2\nPile 1: AS 5H\nDeck: KD ...'],
  ].map(([game, board]) => [
    `${game.id} in progress`,
    damaged(board),
    (text) => dealOfBoard(game, text),
  ]),
  ...['verbose-ms24.sol', 'ending-pictures.sol'].map((name) => [
    name,
    damaged(readFixture(`reference/positions/${name}`).slice(0, 700)),
    (text) => freecell.readMoves(text, microsoftOne),
  ]),
  ...games.map((game) => {
    const position = Position.start(game, { seed: 1 });
    const moves = position
      .candidates()
      .slice(0, 20)
      .map(({ text }) => damaged(text));
    return [`${game.id} moves`, fc.oneof(...moves), (move) => position.try(move)];
  }),
];

describe.each(PARSERS)('%s', (_, inputs, parse) => {
  test('gives a result or an error of our own', { timeout: RUNS * 500 }, () => {
    const isHandled = (input) => {
      try {
        parse(input);
      } catch (error) {
        // A game's code that throws is reported as ours, but here it would be a crash.
        if (!(error instanceof CardtapeError) || error.code === 'game/faulty') throw error;
        expect(error.message).toMatch(/^.{5,400}$/s);
      }
    };
    fc.assert(fc.property(inputs, isHandled), { seed: 1, numRuns: RUNS });
  });
});
