import { describe, expect, test } from 'vitest';
import { freecell, hearts, klondike } from '../../machines/index.js';
import { fastPathOf } from '../../src/analysis/fast-path.js';
import { fairHint, simulate, solve } from '../../src/analysis/index.js';
import { buildGame } from '../../src/engine/build-game.js';
import { readOptions } from '../../src/game/options.js';
import {
  all,
  anything,
  autoplay,
  dealOfBoard,
  defineGame,
  Position,
  rule,
} from '../../src/index.js';
import { played, readFixture } from '../support/games.js';
import { catchWarnings } from '../support/warnings.js';

const NO_HURRY = { timeLimit: Infinity };
const inForce = (game) => fastPathOf(buildGame(game, readOptions(game)));
const copyOf = (base, parts) => defineGame({ ...base, id: 'copy', ...parts });

/** The same actions, each of which also counts itself. */
const counting = (base) => ({
  deal: (...given) => ({ ...base.deal(...given), count: 0 }),
  actions: (setup) =>
    Object.fromEntries(
      Object.entries(base.actions(setup)).map(([name, action]) => [
        name,
        (draft, attempt) => {
          action(draft, attempt);
          draft.count++;
        },
      ]),
    ),
});

/** Ends a search by its work, and not by the clock. */
function afterTurns(most) {
  let turns = 0;
  return { ...NO_HURRY, shouldStop: () => ++turns > most };
}

describe('a copy of a game', () => {
  test('with its own stats keeps the solver, and simulates to those stats', async () => {
    const warnings = catchWarnings();
    const copy = copyOf(klondike, { stats: () => ({ mine: 7 }) });
    const lost = dealOfBoard(copy, readFixture('reference/klondike/unwinnable-19.json'));
    expect(await solve(Position.start(copy, lost), NO_HURRY)).toEqual({ verdict: 'unwinnable' });
    const { means } = await simulate(copy, { seeds: '1..2', strategy: 'random', maxEvents: 5 });
    expect(means).toEqual({ mine: 7 });
    expect(warnings).toEqual([]);
  });

  test('with wrapped actions keeps its estimates and its wins, but no proof of a loss', async () => {
    const warnings = catchWarnings();
    const copy = copyOf(klondike, counting(klondike));
    expect(inForce(copy)).toMatchObject({ isExact: false, evaluator: expect.anything() });
    const verdictOn = async (file) => {
      const deal = dealOfBoard(copy, readFixture(`reference/klondike/${file}.json`));
      return (await solve(Position.start(copy, deal), afterTurns(100))).verdict;
    };
    expect(await verdictOn('winnable-4')).toBe('winnable');
    expect(await verdictOn('unwinnable-19')).toBe('unknown');
    expect(warnings).toEqual([]);
  });

  test('that plays differently is told so, and is analysed on its own machine', async () => {
    const warnings = catchWarnings();
    const guards = (setup) => ({ ...freecell.guards(setup), canMove: anything });
    expect(inForce(copyOf(freecell, { guards }))).toEqual({ isExact: true });
    expect(warnings.splice(0)).toEqual([
      expect.stringContaining('with its own "guards" it plays differently from FreeCell'),
    ]);
    inForce(copyOf(freecell, { guards, fastPath: undefined }));
    expect(warnings).toEqual([]);
  });

  test('is planned for by its own rules', async () => {
    catchWarnings();
    const noQueen = rule(
      'no-queen',
      ({ context, move }) => move.card !== 'QS' || context.tricks.length > 11,
      'not yet',
    );
    const guards = (setup) => {
      const inherited = hearts.guards(setup);
      return { ...inherited, canPlay: all('play', inherited.canPlay, noQueen) };
    };
    const cursor = played(copyOf(hearts, { guards }), { seed: 1, options: { pass: 'none' } });
    autoplay(cursor, 'random', 40);
    const legal = cursor.position.legalMoves().map(({ text }) => text);
    const { moves } = await fairHint(cursor, { effort: 0.05 });
    expect(moves.map(({ move }) => move).sort()).toEqual(legal.sort());
  });

  test('starts from a board with the facts that its own deal adds', () => {
    const copy = copyOf(freecell, counting(freecell));
    const deal = dealOfBoard(copy, readFixture('reference/positions/midgame.board'));
    expect(Position.start(copy, deal).context.count).toBe(0);
  });
});
