import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { review } from '../../src/analysis/index.js';
import { findDepartures } from '../../src/analysis/review/departures.js';
import { writeReview } from '../../src/analysis/review/review-notes.js';
import { verdictAt } from '../../src/analysis/review/review.js';
import { Catalogue, loadRecording, toReplay } from '../../src/index.js';
import { catalogue, played } from '../support/games.js';
import { anyMaze, corridor, maze, mazeSolvedBy, truthAt } from './maze.js';

const NO_HURRY = { timeLimit: Infinity };
const walked = (game, moves) => played(game, { seed: 1 }, moves);

describe('review', () => {
  it('says only what is true, and all of it when no search runs out', async () => {
    const choices = fc.array(fc.nat(), { maxLength: 30 });
    const hardRooms = fc.oneof(fc.constant([]), fc.array(fc.nat(23)));
    const statuses = new Set();
    await fc.assert(
      fc.asyncProperty(anyMaze, choices, hardRooms, async (plan, picks, hard) => {
        const game = mazeSolvedBy(plan, (room) =>
          hard.includes(room) ? { verdict: 'unknown' } : truthAt(plan, room),
        );
        const cursor = walked(game, []);
        const truths = [truthAt(plan, 0).verdict];
        for (const pick of picks) {
          const offers = cursor.position.legalMoves();
          if (offers.length === 0) break;
          cursor.play(offers[pick % offers.length].text);
          truths.push(truthAt(plan, cursor.position.context.room).verdict);
        }
        const found = await review(cursor);
        statuses.add(found.status);
        for (const [index, truth] of truths.entries()) {
          expect(hard.length > 0 ? [truth, 'unknown'] : [truth]).toContain(verdictAt(found, index));
        }
        expect(found.losingMove).toBe(
          found.status === 'found' ? truths.indexOf('unwinnable') : null,
        );
        if (found.lastWinnable === null) return;
        cursor.goTo(found.lastWinnable);
        for (const move of found.winningLine) cursor.play(move);
        expect(cursor.position.outcome).toBe('won');
      }),
      { seed: 1, numRuns: 400 },
    );
    expect(statuses.size).toBe(4);
  });

  it('bisects', async () => {
    const plan = corridor(1000, 616);
    let searches = 0;
    const game = mazeSolvedBy(plan, (room) => (searches++, truthAt(plan, room)));
    expect(await review(walked(game, plan.walk))).toMatchObject({
      status: 'found',
      losingMove: 617,
    });
    expect(searches).toBeLessThanOrEqual(10);
  });

  it('keeps a solution for as long as the game followed it', async () => {
    const plan = corridor(100, 80);
    const searched = [];
    const game = mazeSolvedBy(plan, (room) => {
      searched.push(room);
      return room > 80
        ? { verdict: 'unwinnable' }
        : { verdict: 'winnable', moves: [...plan.walk.slice(room, 80), 'go 101'] };
    });
    expect(await review(walked(game, plan.walk))).toMatchObject({
      losingMove: 81,
      winningLine: ['go 101'],
    });
    expect(searched.filter((room) => room <= 80)).toHaveLength(1);
  });

  it('claims no losing move where the search ran out, and narrows the doubt from both sides', async () => {
    const plan = corridor(1000, 499);
    let searches = 0;
    const game = mazeSolvedBy(
      plan,
      (room) => (
        searches++,
        room >= 300 && room < 700 ? { verdict: 'unknown' } : truthAt(plan, room)
      ),
    );
    expect(await review(walked(game, plan.walk))).toMatchObject({
      status: 'unknown',
      losingMove: null,
      lastWinnable: 299,
      firstUnwinnable: 700,
    });
    expect(searches).toBeLessThan(45);
  });

  it('needs no search for a game that was won', async () => {
    const game = mazeSolvedBy(corridor(3, 1), () => expect.unreachable());
    expect(await review(walked(game, ['go 1', 'go 4']))).toMatchObject({
      status: 'still-winnable',
      winningLine: [],
    });
  });
});

describe('writing a review', () => {
  const plan = corridor(4, 1);
  const game = maze(plan);

  it('adds notes and the winning side line, once, and keeps what was there', async () => {
    const cursor = walked(game, plan.walk);
    cursor.annotate('Mine.', cursor.line[2]);
    for (let times = 0; times < 2; times++) writeReview(cursor, await review(cursor, NO_HURRY));
    const replay = toReplay(cursor.recording);
    expect(replay).toMatchObject({
      events: plan.walk,
      notes: { 2: 'Mine.\nThis move lost the game.' },
    });
    expect(replay.lines).toEqual([{ from: 1, events: ['go 5'], notes: { 2: 'This line wins.' } }]);
  });

  it('does not lengthen a game that is still in play', async () => {
    const cursor = walked(game, ['go 1']);
    for (let times = 0; times < 2; times++) writeReview(cursor, await review(cursor, NO_HURRY));
    const replay = toReplay(loadRecording(toReplay(cursor.recording), new Catalogue([game])));
    expect(replay).toMatchObject({
      events: ['go 1'],
      lines: [{ from: 0, events: ['go 1', 'go 5'] }],
    });
  });
});

describe('departures', () => {
  it('are the decisions, and not the bets, that differ from the standard strategy', () => {
    const deck = 'TS 9H 6D KC  5S 6H 6C TD 9S 8D  TC AH TH 7D';
    const moves = ['bet 5', 'stand', 'bet 20', 'double', 'bet 1', 'insure', 'stand', 'leave'];
    const cursor = played(catalogue.find('blackjack'), { deck }, moves);
    expect(findDepartures(cursor)).toEqual([
      { number: 2, played: 'stand', expected: 'hit' },
      { number: 6, played: 'insure', expected: 'decline' },
    ]);
    expect(cursor.index).toBe(moves.length);
  });

  it('are none where the standard strategy resigns', () => {
    const quitter = { description: 'gives up', start: () => ({ choose: () => 'resign' }) };
    const standard = { strategy: 'quitter', covers: () => true };
    const game = maze(corridor(2, 0), { strategies: { quitter }, standard });
    expect(findDepartures(walked(game, ['go 1']))).toEqual([]);
  });

  it('are none in a game with no standard', () => {
    expect(findDepartures(walked(maze(corridor(2, 0)), ['go 1']))).toEqual([]);
  });
});
