import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mod10 } from '../../machines/index.js';
import { formatCards } from '../../src/core/cards/card-text.js';
import { autoplay, makePack, shuffle } from '../../src/index.js';
import { consult } from '../support/consult.js';
import { played } from '../support/games.js';
import { anyOptions, anyPlay, forAll } from '../support/random-play.js';
import { byKey, byRank, lopsided } from './mod10-variants.js';
import { heldToMachine, seedsTo, simulatorFor } from './support.js';

const movesOf = (cursor) => cursor.line.slice(1).map((node) => node.move);

test('reordering the unseen cards never changes its choice', () => {
  let takes = 0;
  const check = ([game, seed, pickup, events]) => {
    const cards = shuffle(makePack(), seed);
    const play = (deck) => {
      const cursor = played(game, { deck: formatCards(deck), options: { pickup } });
      autoplay(cursor, 'memory', events + 1);
      return cursor;
    };
    const cursor = play(cards);
    cursor.back();
    const { dealt } = cursor.position.view.facts;
    takes += cursor.position.view.facts.taken;
    for (const stream of [1, 2]) {
      const reordered = [...cards.slice(0, dealt), ...shuffle(cards.slice(dealt), seed, stream)];
      expect(movesOf(play(reordered))).toEqual(movesOf(cursor));
    }
  };
  const games = fc.constantFrom(mod10, byRank);
  const pickups = fc.constantFrom('optional', 'forced');
  forAll(
    fc.noBias(fc.tuple(games, fc.string(), pickups, fc.integer({ min: 5, max: 42 }))),
    check,
    25,
  );
  expect(takes).toBeGreaterThan(50);
});

// These openings are in danger, so it rehearses its last choices.
test.each(['7', '34'])('nor does it on seed %s, with any number unseen', (seed) => {
  const cards = shuffle(makePack(), seed);
  for (let seen = 37; seen <= 50; seen++) {
    const reordered = [...cards.slice(0, seen), ...cards.slice(seen).reverse()];
    const [one, other] = [cards, reordered].map((deck) => {
      const cursor = played(mod10, { deck: formatCards(deck) });
      const choose = consult(cursor, 'memory');
      while (cursor.position.view.facts.dealt <= seen) cursor.play(choose());
      return movesOf(cursor);
    });
    expect(other).toEqual(one);
  }
});

test('it wins at least 96% of default deals', async () => {
  const simulator = await simulatorFor(mod10, 'memory');
  const won = seedsTo(200).filter((seed) => simulator.play(seed, 10_000).outcome === 'won');
  expect(won.length).toBeGreaterThanOrEqual(0.96 * 200);
});

test.each([mod10, lopsided, byRank])('its simulator ends $id as the machine does', async (game) => {
  const check = await heldToMachine(game, 'memory');
  expect(check('1').outcome).toBe('won');
  check('2', {}, 70);
  forAll(
    fc.tuple(fc.string(), anyOptions(game)),
    ([seed, options]) => check(seed, options, 600),
    12,
  );
});

test('its simulator, which holds the true deck, rehearses as the strategy does', async () => {
  const check = await heldToMachine(mod10, 'memory');
  for (const seed of ['7', '34', '151', '167', '177', '556', '578', '648']) check(seed);
});

test('its simulator loses and draws as the machine does', async () => {
  const options = { pickup: 'ordered' };
  const simulator = await simulatorFor(mod10, 'memory', options);
  const check = await heldToMachine(mod10, 'memory');
  for (const outcome of ['lost', 'drawn']) {
    const seed = seedsTo(2000).find((each) => simulator.play(each, 500).outcome === outcome);
    expect(check(seed, options).outcome).toBe(outcome);
  }
});

test.each([mod10, byKey])('it takes over a game of $id in the middle, with legal moves', (game) => {
  forAll(
    anyPlay(game, 45),
    (cursor) => {
      const most = cursor.index + 60;
      autoplay(cursor, 'memory', most);
      expect(cursor.position.outcome !== 'playing' || cursor.index === most).toBe(true);
    },
    20,
  );
});

test('it remembers the cards that went under the deck before it sat down', () => {
  const cursor = played(mod10, { seed: 1 });
  autoplay(cursor, 'greedy', 70);
  autoplay(cursor, 'memory');
  expect(cursor.position.outcome).toBe('won');
});

test('it plans again when its advice is not taken, or the game is rewound', () => {
  const cursor = played(mod10, { seed: 2 });
  const choose = consult(cursor, 'memory');
  while (cursor.index < 90 || choose() === 'deal') cursor.play(choose());
  cursor.play('deal');
  expect(choose()).toBe(consult(cursor, 'memory')());
  cursor.goTo(20);
  expect(choose()).toBe(cursor.line[21].move);
});
