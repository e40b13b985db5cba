import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solve } from '../../src/analysis/index.js';
import { rangeSolver, winnableSeed } from '../../src/analysis/solve/solve-seeds.js';
import { Position } from '../../src/index.js';
import { catalogue, readTable } from '../support/games.js';
import { anyMaze, corridor, maze, mazeSolvedBy, onMachine, truthAt } from './maze.js';

const NO_HURRY = { timeLimit: Infinity };
const start = (game) => Position.start(game, { seed: 1 });

/** Limits that end a search by its work, not by the clock. */
function afterSteps(steps) {
  let asked = 0;
  return { ...NO_HURRY, shouldStop: () => ++asked > steps };
}

describe('solving through the machine', () => {
  it('is right about every maze', async () => {
    await fc.assert(
      fc.asyncProperty(anyMaze, async (plan) => {
        const { verdict } = await solve(start(maze(plan)), NO_HURRY);
        expect(verdict).toBe(truthAt(plan, 0).verdict);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  it('finds a win however deep it lies', async () => {
    const row = (length) => start(maze({ ...corridor(length, -1), exit: length }));
    expect(await solve(row(700), NO_HURRY)).toEqual({
      verdict: 'winnable',
      moves: corridor(700, -1).walk,
    });
    expect((await solve(row(10_050), NO_HURRY)).moves).toHaveLength(10_050);
  });

  it('agrees with the reference on the Mod10 deals that it decides in a few thousand moves', async () => {
    const game = onMachine(catalogue.find('mod10'));
    const decided = new Set();
    for (const { deck, verdict } of readTable('reference/mod10-forced.tsv')) {
      const position = Position.start(game, { deck, options: { pickup: 'forced' } });
      const found = await solve(position, afterSteps(420));
      expect([verdict, 'unknown']).toContain(found.verdict);
      decided.add(found.verdict);
    }
    expect([...decided]).toEqual(expect.arrayContaining(['winnable', 'unwinnable']));
  });

  it('tells positions apart by what the rules remember', async () => {
    // Room 3 opens only for someone who came by room 2, and both ways meet in room 4.
    const plan = { doors: [[1, 2], [4], [4], [], [3]], exit: 3 };
    const base = maze(plan);
    for (const memoryOf of [(rooms) => rooms, (rooms) => new Set(rooms)]) {
      const game = maze(plan, {
        deal: () => ({ piles: {}, room: 0, memory: memoryOf([]) }),
        actions: () => ({
          walk(draft, { context, move }) {
            draft.room = move.room;
            draft.memory = memoryOf([...context.memory, move.room]);
          },
        }),
        guards(setup) {
          const guards = base.guards(setup);
          const test = ({ context }) => context.room === 3 && [...context.memory].includes(2);
          return { ...guards, isOut: { ...guards.isOut, test } };
        },
      });
      expect(await solve(start(game), NO_HURRY)).toEqual({
        verdict: 'winnable',
        moves: ['go 2', 'go 4', 'go 3'],
      });
    }
  });

  describe('a move with a range of amounts', () => {
    const ranged = (exit) =>
      maze(
        { doors: [Array.from({ length: 50 }, (_, room) => room + 1), ...Array(50).fill([])], exit },
        {
          candidates: () => [{ type: 'go', room: 1 }],
          gesture: () => ({ kind: 'amount', label: 'Go', min: 1, max: 50 }),
        },
      );

    it.each([1, 2, 37, 49, 50])('is won by %i', async (exit) => {
      expect(await solve(start(ranged(exit)), NO_HURRY)).toEqual({
        verdict: 'winnable',
        moves: [`go ${exit}`],
      });
    });

    it('is unwinnable only once every amount was tried', async () => {
      expect((await solve(start(ranged(99)), afterSteps(8))).verdict).toBe('unknown');
      expect((await solve(start(ranged(99)), NO_HURRY)).verdict).toBe('unwinnable');
    });
  });

  it('finds a short win in a game that can go on for ever', async () => {
    const { moves } = await solve(start(catalogue.find('blackjack')), afterSteps(2000));
    expect(moves.at(-1)).toBe('leave');
  });

  it.each([
    ['time', { timeLimit: 0 }],
    ['memory', { ...NO_HURRY, maxBytes: 200_000 }],
  ])('gives up when it runs out of %s', async (_, limits) => {
    expect(await solve(start(onMachine(catalogue.find('spider'))), limits)).toEqual({
      verdict: 'unknown',
    });
  });
});

describe("a fast path's solution", () => {
  const plan = corridor(3, 1);
  const claiming = (...moves) => mazeSolvedBy(plan, () => ({ verdict: 'winnable', moves }));

  it('is given as it would be recorded', async () => {
    expect((await solve(start(claiming('GO 1', ' go  4')))).moves).toEqual(['go 1', 'go 4']);
  });

  it('is a loud error when the machine disagrees', async () => {
    await expect(solve(start(claiming('go 1', 'go 3')))).rejects.toThrow(
      'the solver of maze is faulty: move 2 (go 3) of its solution was refused: no door',
    );
    await expect(solve(start(claiming('go 1')))).rejects.toThrow(
      'leaves the game playing, not won',
    );
  });

  it('is checked for a sample of a range, or for all of it', async () => {
    const wrongAt = async (nth, checkAll) => {
      let solved = 0;
      const game = mazeSolvedBy(plan, () => ({
        verdict: 'winnable',
        moves: ++solved === nth ? [] : ['go 4'],
      }));
      const solveRange = rangeSolver(game, { options: {}, checkAll });
      return solveRange({ prefix: '', first: 1, last: 150 }, () => false);
    };
    expect(await wrongAt(7, false)).toHaveLength(150);
    await expect(wrongAt(7, true)).rejects.toThrow('seed 7: the solver of maze is faulty');
    await expect(wrongAt(1, false)).rejects.toThrow('seed 1:');
    await expect(wrongAt(101, false)).rejects.toThrow('seed 101:');
  });
});

it('deals again until a deal is proved winnable', () => {
  const answers = [
    { verdict: 'unwinnable' },
    { verdict: 'unknown' },
    { verdict: 'winnable', moves: ['go 2'] },
  ];
  winnableSeed(
    mazeSolvedBy(corridor(1, 0), () => answers.shift()),
    {},
    1000,
  );
  expect(answers).toEqual([]);
});
