import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mod10, tenTwentyThirty } from '../../machines/index.js';
import { boardOf, Mover, moveText } from '../../machines/mod10/search/board.js';
import { tripletsOf } from '../../machines/mod10/search/triplets.js';
import { positionsOf as remembered, remember } from '../../src/game/history.js';
import { autoplay, Position } from '../../src/index.js';
import { played, readTable } from '../support/games.js';
import { anyPlay, forAll, positionsOf } from '../support/random-play.js';
import { byKey, byRank, even, lopsided } from './mod10-variants.js';
import { seedsTo } from './support.js';

const fastPath = mod10.fastPath;
const AMPLE = { shouldStop: () => false, maxBytes: 2 ** 28 };

const follow = (position, moves) =>
  moves.reduce((at, move) => at.try(move).position ?? at, position);

/** The solver's verdict. A win is replayed on the machine. */
function verdictOn(position, budget = AMPLE) {
  const { verdict, moves } = fastPath.solver(position.setup).solve(position.context, budget);
  if (verdict === 'winnable') {
    expect(follow(position, moves).outcome).toBe('won');
  }
  return verdict;
}

test.each([mod10, lopsided, byRank])('a board of $id has the moves of the machine', (game) => {
  const check = (cursor) => {
    const { options, rules } = cursor.position.setup;
    const mover = new Mover(options, tripletsOf(rules.triplet));
    const boardAt = ({ context }) =>
      boardOf(context.piles, context.nextPile, mover.triplets.codeOf);
    for (const position of positionsOf(cursor).filter(
      ({ outcome }) => outcome === 'playing' || outcome === 'lost',
    )) {
      const moves = mover.movesOn(boardAt(position));
      const legal = position.legalMoves().map(({ text }) => text);
      expect(moves.map(moveText).sort()).toEqual(legal.sort());
      for (const move of moves) {
        const board = boardAt(position);
        mover.play(board, 0, move);
        expect(board.join()).toBe(boardAt(position.try(moveText(move)).position).join());
      }
    }
  };
  forAll(anyPlay(game, 60), check, 12);
});

test('it gives every reference verdict for forced pickup', () => {
  for (const { deck, verdict } of readTable('reference/mod10-forced.tsv')) {
    expect(verdictOn(Position.start(mod10, { deck, options: { pickup: 'forced' } }))).toBe(verdict);
  }
});

test.each([mod10, lopsided, even, byRank])('its wins of $id from mid-game are real', (game) => {
  const verdicts = new Set();
  const check = ({ position }) => {
    if (position.outcome === 'playing')
      verdicts.add(verdictOn(position, { ...AMPLE, maxBytes: 2 ** 24 }));
  };
  forAll(anyPlay(game, 20), check, 20);
  expect(verdicts).toContain('winnable');
});

/** Whether the machine can win, by trying every line, or nothing if there are too many. */
function winnableOnMachine(start, most = 800) {
  const open = [start];
  for (let tried = 0; open.length > 0; tried++) {
    if (tried > most) return undefined;
    const position = open.pop();
    if (position.outcome === 'won') return true;
    open.push(...position.legalMoves().map(({ text }) => position.try(text).position));
  }
  return false;
}

test('under the defaults, it wins the first ten seeds and proves that 11 is lost', () => {
  const verdicts = seedsTo(11).map((seed) => verdictOn(Position.start(mod10, { seed })));
  expect(verdicts).toEqual([...Array(10).fill('winnable'), 'unwinnable']);
  expect(winnableOnMachine(Position.start(mod10, { seed: 11 }), 2000)).toBe(false);
});

test('near the end of a game, its verdict is that of trying every line on the machine', () => {
  const verdicts = [];
  const check = ([seed, pickup, back]) => {
    const cursor = played(tenTwentyThirty, { seed, options: { pickup } });
    autoplay(cursor, 'greedy');
    cursor.goTo(cursor.length - back);
    const winnable = winnableOnMachine(cursor.position);
    if (winnable === undefined) return;
    verdicts.push(verdictOn(cursor.position));
    expect(verdicts.at(-1)).toBe(winnable ? 'winnable' : 'unwinnable');
  };
  const pickup = fc.constantFrom('optional', 'forced');
  forAll(fc.tuple(fc.string(), pickup, fc.integer({ min: 1, max: 12 })), check, 25);
  expect(verdicts.length).toBeGreaterThan(10);
});

test('it never returns to a position that the game has been through', () => {
  const start = Position.start(mod10, { seed: 1 });
  const keysAfter = (moves) => [...remembered(follow(start, moves).context.memory)];
  const solveHaving = (keys) => {
    const memory = keys.reduce(remember, start.context.memory);
    return fastPath.solver(start.setup).solve({ ...start.context, memory }, AMPLE);
  };
  const { moves } = solveHaving([]);
  const early = keysAfter(moves.slice(0, 60));
  const late = keysAfter(moves.slice(0, -1)).filter((key) => !early.includes(key));
  const detour = solveHaving(late).moves;
  expect(follow(start, detour).outcome).toBe('won');
  expect(keysAfter(detour).filter((key) => late.includes(key))).toEqual([]);
  // The first move can only be a deal.
  expect(solveHaving(keysAfter(['deal'])).verdict).toBe('unwinnable');
});

test('a search that is stopped, or has no room, decides nothing', () => {
  const position = Position.start(mod10, { seed: 1 });
  expect(verdictOn(position, { ...AMPLE, shouldStop: () => true })).toBe('unknown');
  expect(verdictOn(position, { ...AMPLE, maxBytes: 200_000 })).toBe('unknown');
});

test('it declines a rule that reads keys', () => {
  expect(fastPath.solver(Position.start(byKey).setup)).toBeUndefined();
});
