import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fairHint, fairReview } from '../../src/analysis/index.js';
import { autoplay } from '../../src/index.js';
import { catalogue } from '../support/games.js';
import { anyPlay, snapshotOf } from '../support/random-play.js';
import { anyTwin, twinOf } from '../support/twins.js';

// One game for each way of guessing the unseen cards, and of playing a guess out.
const GAMES = ['klondike', 'golf', 'mod10', 'blackjack', 'hearts', 'gin-rummy', 'crazy-eights'];

const QUICKLY = { effort: 0.1 };

/** Random games of so many moves, each with a twin that the seat to move cannot tell from it. */
function twinsAt(id, moves, count) {
  const pairs = fc
    .sample(anyPlay(catalogue.find(id), moves), { seed: 2011, numRuns: 30 })
    .filter(({ position }) => position.outcome === 'playing')
    // A twin is a copy of the game with its own deal, so the other of the pair must be one too.
    .map((cursor) => [twinOf(cursor, 1, [0, 0]), anyTwin(cursor, cursor.position.standing.turn)])
    .filter(([cursor, twin]) => twin && snapshotOf(twin.position) !== snapshotOf(cursor.position))
    .slice(0, count);
  expect(pairs).toHaveLength(count);
  return pairs;
}

test.each(GAMES)('in %s, twins get the same move from the planner', (id) => {
  for (const pair of [5, 10].flatMap((moves) => twinsAt(id, moves, 1))) {
    const [move, twinsMove] = pair.map((cursor) => {
      autoplay(cursor, 'planner', cursor.index + 1);
      return cursor.node.move;
    });
    expect(twinsMove).toBe(move);
  }
});

test.each(GAMES)('in %s, twins get the same hint', async (id) => {
  const [[cursor, twin]] = twinsAt(id, 9, 1);
  const hint = await fairHint(cursor, QUICKLY);
  expect(hint.moves.length).toBeGreaterThan(0);
  expect(await fairHint(twin, QUICKLY)).toEqual(hint);
});

test.each(GAMES)('in %s, twins get the same review', async (id) => {
  const [[cursor, twin]] = twinsAt(id, { hearts: 4 }[id] ?? 2, 1);
  const seat = cursor.position.standing.turn;
  expect(await fairReview(twin, { seat, ...QUICKLY })).toEqual(
    await fairReview(cursor, { seat, ...QUICKLY }),
  );
});
