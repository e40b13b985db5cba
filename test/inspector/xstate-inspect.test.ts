import { createMachine } from 'xstate4';
import { describe, expect, it } from 'vitest';
import { games } from '../../machines/index.js';
import { connectStately } from '../../src/statechart/stately/index.js';
import { xstate4Chart } from '../../src/statechart/stately/xstate4-chart.js';
import { serveReceiver } from './receiver.js';
import { secretsIn } from './secrets.js';
import { cursorOn, replayOf, useInspector } from './stage.js';

const protocol = '@xstate/inspect';

describe('the receiver of @xstate/inspect', () => {
  const open = useInspector();

  async function connect(fixture) {
    const { url } = await serveReceiver(protocol);
    const { page, host } = await open(replayOf(fixture));
    const [popup] = await Promise.all([
      page.waitForEvent('popup'),
      host.evaluate(
        ({ cursor }, options) =>
          void (window.connection = window.cardtape.connectStately(cursor, { window, ...options })),
        { url, protocol },
      ),
    ]);
    await popup.waitForFunction(() => window.received?.length > 0);
    const received = async (type) =>
      JSON.parse(await popup.evaluate(() => JSON.stringify(window.received ?? []))).filter(
        (message) => !type || message.type === type,
      );
    return { page, host, popup, received };
  }

  it.each(['blackjack', 'klondike'])('follows %s both ways, masked', async (fixture) => {
    const { page, host, popup, received } = await connect(fixture);
    await host.evaluate(({ cursor }) => {
      for (const step of ['forward', 'forward', 'back', 'last', 'first']) cursor[step]();
    });
    await page.evaluate(() => window.connection.stop());
    await expect.poll(() => received('service.stop')).toHaveLength(1);

    const { line, recording } = cursorOn(fixture);
    const positions = [0, 1, 2, 1, line.length - 1, 0].map((at) => recording.positionAt(line[at]));
    expect(await received('service.register')).toMatchObject([{ id: fixture }]);
    expect((await received('service.state')).map(({ state }) => state)).toMatchObject(
      positions.map(({ state, view, outcome }) => ({
        value: state,
        context: { ...view.facts, piles: view.piles },
        done: outcome !== 'playing',
      })),
    );
    expect((await received('service.event')).map(({ event }) => event.data).slice(2, 4)).toEqual([
      recording.game.notation.parse(line[2].move).move,
      { type: 'cardtape.goTo', index: 1 },
    ]);
    expect(secretsIn(await received())).toEqual([]);

    // A visualiser finds the active states so.
    const resolved = await popup.evaluate(() => {
      const [{ machine }] = window.received;
      return window.received
        .filter(({ type }) => type === 'service.state')
        .map(({ state }) => machine.resolveState(state).value);
    });
    expect(resolved).toEqual(positions.map(({ state }) => state));
  });

  it('is told of the game afresh when its page reloads', async () => {
    const { host, popup, received } = await connect('mod10-win');
    await host.evaluate(({ cursor }) => cursor.last());
    await popup.reload();
    await expect
      .poll(() => received('service.register'))
      .toMatchObject([{ id: 'mod10', state: { value: 'won' } }]);
  });
});

it('opens no page unless it is given one', () => {
  expect(() => connectStately(cursorOn('klondike'), { window: {}, protocol })).toThrow('"url"');
});

it('gives XState 4 the guards of every game', () => {
  for (const { id, chart } of games) {
    const config = { id: 'game', predictableActionArguments: true, ...xstate4Chart(chart) };
    const { definition } = createMachine(JSON.parse(JSON.stringify(config)));
    const named = (value, pattern) => new Set(JSON.stringify(value).match(pattern));
    expect(named(definition, /(?<="cond":\{"type":"xstate.guard","name":")[^"]+/g), id).toEqual(
      named(chart, /(?<="guard":")[^"]+/g),
    );
  }
});
