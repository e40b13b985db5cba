import fc from 'fast-check';
import { defineGame, field, rule, verbs } from '../../src/index.js';

/**
 * A game on a graph, so that the truth about any position is easy to work out. `doors[room]` lists
 * the rooms that it leads to. Play starts in room 0, wins in `exit` and is lost in a room with no door.
 */
export function maze({ doors, exit }, more = {}) {
  return defineGame({
    id: 'maze',
    name: 'Maze',
    notation: verbs({ go: { room: field.number } }),
    deal: () => ({ piles: {}, room: 0 }),
    guards: () => ({
      hasDoor: rule(
        'hasDoor',
        ({ context, move }) => doors[context.room].includes(move.room),
        'no door',
      ),
      isOut: rule('isOut', ({ context }) => context.room === exit, 'not out'),
      isStuck: rule('isStuck', ({ context }) => doors[context.room].length === 0, 'not stuck'),
    }),
    actions: () => ({ walk: (draft, { move }) => void (draft.room = move.room) }),
    chart: {
      initial: 'walking',
      states: {
        walking: {
          on: { go: { guard: 'hasDoor', actions: 'walk' } },
          always: [
            { guard: 'isOut', target: 'won' },
            { guard: 'isStuck', target: 'lost' },
          ],
        },
        won: { type: 'final' },
        lost: { type: 'final' },
      },
    },
    candidates: ({ facts }) => doors[facts.room].map((room) => ({ type: 'go', room })),
    ...more,
  });
}

/** The moves of a shortest way out of a room, if there is one. */
export function wayOut({ doors, exit }, from) {
  const ways = new Map([[from, []]]);
  for (const [room, moves] of ways) {
    if (room === exit) return moves;
    for (const next of doors[room]) if (!ways.has(next)) ways.set(next, [...moves, `go ${next}`]);
  }
  return undefined;
}

/** A maze whose fast path answers as `solve(room, budget)` does. */
export const mazeSolvedBy = (plan, solve) =>
  maze(plan, {
    fastPath: {
      solver: () => ({ solve: ({ room }, budget) => solve(room, budget) }),
    },
  });

export function truthAt(plan, room) {
  const moves = wayOut(plan, room);
  return moves ? { verdict: 'winnable', moves } : { verdict: 'unwinnable' };
}

/** Rooms 0 to `length` in a row, ending nowhere. Those up to `lastDoor` also lead to the exit. */
export function corridor(length, lastDoor) {
  const exit = length + 1;
  const doors = Array.from({ length }, (_, room) =>
    room <= lastDoor ? [room + 1, exit] : [room + 1],
  );
  const walk = doors.map((_, room) => `go ${room + 1}`);
  return { doors: [...doors, [], []], exit, walk };
}

/** Any maze, loops included. */
export const anyMaze = fc.integer({ min: 2, max: 24 }).chain((rooms) =>
  fc.record({
    exit: fc.constant(rooms - 1),
    doors: fc.array(fc.uniqueArray(fc.nat(rooms - 1), { maxLength: 3 }), {
      minLength: rooms,
      maxLength: rooms,
    }),
  }),
);

/** A copy of a game that has only its machine. */
export function onMachine({ fastPath: _, ...game }) {
  return defineGame(game);
}
