import { describe, expect, test } from 'vitest';
import { createActor, createMachine } from 'xstate';
import accordion from '../../docs/examples/accordion.ts';
import { games, klondike, mod10 } from '../../machines/index.js';
import { readOptions } from '../../src/game/options.js';
import { defineGame, field, machineOf, Position, SUITS, verbs } from '../../src/index.js';
import { formatConfig } from '../../src/statechart/config.js';
import { readStatechart } from '../../src/statechart/statechart.js';

const forced = machineOf(mod10, { pickup: 'forced' });
const started = (machine) => createActor(machine, { input: { seed: '42' } }).start();
const restored = (machine, actor) =>
  createActor(machine, { snapshot: JSON.parse(JSON.stringify(actor.getPersistedSnapshot())) });

describe("an actor's snapshot", () => {
  test('is a position, under the options of its machine', () => {
    const actor = started(forced);
    actor.send({ type: 'deal' });
    const expected = Position.start(mod10, { seed: 42, options: { pickup: 'forced' } }).try(
      'deal',
    ).position;
    for (const each of [actor, restored(forced, actor)]) {
      const position = Position.fromSnapshot(each.getSnapshot());
      expect(position.view).toEqual(expected.view);
      expect(position.legalMoves()).toEqual(expected.legalMoves());
    }
  });

  test.each([
    [machineOf(mod10), /pickup=forced.*pickup=optional/],
    [machineOf(klondike), /of "mod10 .*runs "klondike /],
  ])('is refused by a machine with other options or of another game (%#)', (machine, message) => {
    const snapshot = restored(machine, started(forced)).getSnapshot();
    expect(snapshot.status).toBe('error');
    expect(() => Position.fromSnapshot(snapshot)).toThrow(message);
  });

  test('must be of a game', () => {
    const snapshot = createActor(createMachine({})).getSnapshot();
    expect(() => Position.fromSnapshot(snapshot)).toThrow('for an actor of machineOf(game)');
  });
});

describe('a chart', () => {
  test.each(games.filter(({ id }) => ['mod10', 'klondike', 'blackjack', 'hearts'].includes(id)))(
    'is accepted as `chart --format json` prints that of $id',
    (game) => {
      const chart = JSON.parse(formatConfig(game, readOptions(game)));
      const copy = defineGame({ ...game, chart });
      const [ours, theirs] = [copy, game].map((each) => Position.start(each, { seed: 1 }));
      expect(ours.legalMoves()).toEqual(theirs.legalMoves());
    },
  );

  test("may name a guard or an action in XState's { type } form", () => {
    const { playing } = accordion.chart.states;
    const stack = { guard: { type: 'canStack' }, actions: [{ type: 'stackPile' }] };
    const states = { ...accordion.chart.states, playing: { ...playing, on: { stack } } };
    const copy = defineGame({ ...accordion, chart: { ...accordion.chart, states } });
    const [ours, theirs] = [copy, accordion].map((each) => Position.start(each, { seed: 1 }));
    const [{ text }] = theirs.legalMoves();
    expect(ours.try(text).position.view).toEqual(theirs.try(text).position.view);
    expect(ours.try('stack 9 1')).toEqual(theirs.try('stack 9 1'));
    expect(readStatechart(copy, {})).toEqual(readStatechart(accordion, {}));
  });
});

test.each(['call S', 'call s', 'CALL S'])('a word from a list is read in any case: %s', (text) => {
  const notation = verbs({ call: { suit: field.oneOf(SUITS) } });
  expect(notation.parse(text)).toEqual({ move: { type: 'call', suit: 'S' } });
});
