import { describe, expect, test } from 'vitest';
import accordion from '../../docs/examples/accordion.ts';
import { definePatience, freecell, games, mod10 } from '../../machines/index.js';
import { strategiesOf } from '../../src/analysis/strategies/find-strategy.js';
import { layoutOf } from '../../src/engine/build-game.js';
import { anything, defineGame, nothing, Position, rule, variant } from '../../src/index.js';
import { legalTexts, played } from '../support/games.js';

const withPlaying = (changes) => ({
  chart: {
    ...accordion.chart,
    states: {
      ...accordion.chart.states,
      playing: { ...accordion.chart.states.playing, ...changes },
    },
  },
});

test.each([
  [{ id: 'My Game' }, '"id" must be lower-case words'],
  [{ deal: undefined }, '"deal" is missing'],
  [{ descibe: () => '' }, 'a game has no "descibe"; did you mean "describe"?'],
  [{ seats: { turns: () => 1 } }, '"seats" has no "turns"; did you mean "turn"?'],
  [{ seats: { count: () => 2, sides: () => [[1]] } }, '"sides" must list each of the 2 seats once'],
  [
    { payoff: () => ({ unit: 'stake', gain: 'won', stake: 'piles' }) },
    'must name two of its stats',
  ],
  [{ layout: {} }, '"layout" must be a function'],
  [{ help: 'Fold it.' }, '"help" must be a list'],
  [{ options: { size: 3 } }, 'make option "size" with choiceOption'],
  [{ rules: () => ({ match: () => true }) }, 'rule "match" is not a rule'],
  [{ guards: () => ({ canStack: () => true }) }, 'guard "canStack" is not a rule'],
  [{ deal: (cards) => ({ row: cards }) }, '"deal" must return { piles }'],
  [{ deal: (cards) => ({ piles: { a: [cards[0], cards[0]] } }) }, 'lays out the same card twice'],
  [{ deal: () => ({ piles: { a: [undefined] } }) }, 'something that is not a card in pile "a"'],
  [
    { candidates: () => [{ type: 'fold' }] },
    '"candidates" lists "fold", which the notation does not read',
  ],
  [{ layout: () => ({ piles: [] }) }, '"layout" must return { width, height, piles }'],
  [{ standard: { strategy: 'clever', covers: () => true } }, 'unknown strategy "clever"'],
  [
    withPlaying({ on: { stack: { guard: 'canStak' } } }),
    'state "game.playing" has an unknown guard "canStak"; did you mean "canStack"?',
  ],
  [withPlaying({ on: { stack: { guard: () => true } } }), 'must give its guard by name'],
  [withPlaying({ on: { stack: { actions: 'stackPiles' } } }), 'did you mean "stackPile"?'],
  [withPlaying({ on: { stack: { cond: 'canStack' } } }), 'unknown key "cond"'],
  [
    withPlaying({ on: { stack: 'wonn' } }),
    "node 'game.playing': Child state 'wonn' does not exist",
  ],
  [{ chart: { ...accordion.chart, type: 'parallel' } }, 'its root cannot be parallel'],
  [withPlaying({ on: { fold: 'won' } }), 'unknown move "fold"'],
  [withPlaying({ on: {} }), 'no state handles the move "stack"'],
  [withPlaying({ after: { 100: 'lost' } }), 'has a timer'],
  [
    withPlaying({ initial: 'a', states: { a: { always: 'b' }, b: { always: 'a' } } }),
    'Infinite loop',
  ],
  [
    { chart: { initial: 'a', states: { a: { on: { stack: 'done' } }, done: { type: 'final' } } } },
    'named won, lost, drawn or over',
  ],
])('a faulty definition is told what to fix (%#)', (change, message) => {
  expect(() => defineGame({ ...accordion, ...change })).toThrow(message);
});

test('an action that throws names its game, and changes nothing', () => {
  const actions = () => ({ stackPile: (draft) => draft.piles.nowhere.pop() });
  const cursor = played(defineGame({ ...accordion, actions }), { seed: 1 });
  expect(() => cursor.play(legalTexts(cursor)[0])).toThrow(/^game "accordion": .*pop/);
  expect(cursor.length).toBe(0);
});

test('a game needs only its required parts', () => {
  const { id, name, notation, deal, rules, guards, actions, chart, candidates } = accordion;
  const game = defineGame({ id, name, notation, deal, rules, guards, actions, chart, candidates });
  const cursor = played(game, { seed: 1 });
  const [{ text, gesture }] = cursor.position.legalMoves();
  cursor.play(text);
  expect(gesture).toEqual({ kind: 'button', label: cursor.recording.describe(cursor.node) });
  expect(layoutOf(game, cursor.position.view).piles).toHaveLength(52);
  expect(Object.keys(strategiesOf(game))).toEqual(['random', 'planner']);
});

const table = { tableau: { piles: [26, 26], lifts: 'one' }, foundations: { count: 4 } };

test.each([
  [
    { table: { ...table, tableau: { piles: [26, 25], lifts: 'one' } } },
    'leaves 1 card over; deal more, or add a stock',
  ],
  [
    { table: { ...table, tableau: { piles: [30, 30], lifts: 'one' } } },
    'needs 60 cards, and the pack has 52',
  ],
  [
    { table: { ...table, tableau: { piles: [26, 26] } } },
    '"table.tableau.lifts" must be one of one, run',
  ],
  [{ table: { ...table, stock: { to: 'waste' } } }, '"table.stock.draw" must be'],
  [{ table: { ...table, cell: { count: 1 } } }, 'did you mean "cells"?'],
  [{ table: { tableau: table.tableau } }, '"table.foundations" must be'],
  [{ table, rules: { biuld: anything } }, 'did you mean "build"?'],
  [{ tabel: table }, 'did you mean "table"?'],
])('a faulty patience is told what to fix (%#)', (declaration, message) => {
  expect(() => definePatience({ id: 'mine', name: 'Mine', ...declaration })).toThrow(message);
});

describe('variant', () => {
  const names = (game) => Object.keys(Position.start(game).setup.rules);

  test.each(games.flatMap((game) => names(game).map((name) => [game.id, name, game])))(
    "replaces %s's rule %s and keeps the others",
    (_, name, game) => {
      const mine = rule('mine', () => true, 'never');
      const { rules } = Position.start(
        variant(game, { id: 'mine', name: 'Mine', rules: { [name]: mine } }),
      ).setup;
      const expected = Object.entries(Position.start(game).setup.rules).map(([key, each]) =>
        key === name ? 'mine' : each.name,
      );
      expect(Object.values(rules).map((each) => each.name)).toEqual(expected);
    },
  );

  test('changes the legal moves, and leaves its base alone', () => {
    const deals = Array(7).fill('deal');
    const free = variant(mod10, { id: 'free', name: 'Free', rules: { triplet: anything } });
    const never = variant(free, {
      id: 'never',
      name: 'Never',
      rules: () => ({ triplet: nothing }),
    });
    expect(
      [free, never].map((game) => legalTexts(played(game, { seed: 1 }, deals)).length),
    ).toEqual([8, 1]);
    expect(Position.start(mod10).setup.rules.triplet.name).toBe('multiple-of-ten');
  });

  test.each([
    [{ rules: { triplets: anything } }, 'mod10 has no rule "triplets"; did you mean "triplet"?'],
    [{ rules: { triplet: () => true } }, 'rule "triplet" is not a rule'],
    [{ rule: {} }, 'did you mean "rules"?'],
    [{ id: 'mod10' }, 'needs an id of its own'],
    [{ defaults: { pickup: 'never' } }, 'option pickup cannot be "never"'],
  ])('is told what to fix (%#)', (changes, message) => {
    expect(() => variant(mod10, { id: 'mine', name: 'Mine', ...changes })).toThrow(message);
  });

  test('a copy with other guards lists the moves that they accept', () => {
    const guards = (setup) => ({ ...freecell.guards(setup), canMove: anything });
    const { position } = played(defineGame({ ...freecell, guards, fastPath: undefined }), {
      seed: 1,
    });
    expect(position.legalMoves()).toEqual(position.candidates());
  });
});
