import { describe, expect, it } from 'vitest';
import { PHONE } from '../elements/stage.js';
import { cursorOn, replayOf, useInspector } from './stage.js';

const open = useInspector();

const sorted = (items) => [...new Set(items)].sort();
const stepsTo = ({ recording }, node) =>
  node.parent ? recording.positionAt(node.parent).steps(node.move) : [];

describe('the lights', () => {
  it.each(['blackjack', 'mod10-win'])('follow %s to its end and back', async (fixture) => {
    const { host } = await open(replayOf(fixture));
    const cursor = cursorOn(fixture);
    const forward = cursor.line.map((node) => ({
      states: sorted(cursor.recording.positionAt(node).view.states),
      transitions: sorted(stepsTo(cursor, node).flatMap((step) => step.transitions)),
    }));

    const seen = await host.evaluate(async (replay) => {
      const inside = (element, selector) => element.shadowRoot.querySelector(selector);
      const inspector = document.querySelector('cardtape-inspector');
      const body = inside(inspector, 'cardtape-inspector-body');
      const chart = inside(body, 'cardtape-inspector-chart');
      const lit = (kind) =>
        [...chart.shadowRoot.querySelectorAll(`.${kind}.lit`)].map((it) => it.dataset[kind]).sort();
      const lights = [];
      for (const key of ['ArrowRight', 'ArrowLeft']) {
        for (let presses = 0; presses < replay.cursor.length; presses++) {
          inside(replay, '.game').dispatchEvent(new KeyboardEvent('keydown', { key }));
          for (const element of [inspector, body, chart]) await element.updateComplete;
          lights.push({ states: lit('state'), transitions: lit('transition') });
        }
      }
      return lights;
    });
    expect(seen).toEqual([...forward.slice(1), ...forward.toReversed().slice(1)]);
    expect(forward.at(-1).states).toEqual(['won']);
  });

  it("show each step of the dealer's play and the settlement", async () => {
    const { inspector, lit, index } = await open(replayOf('blackjack', 2));
    const cursor = cursorOn('blackjack');
    const steps = stepsTo(cursor, cursor.line[2]);
    const buttons = inspector.getByRole('group', { name: 'The steps of' }).getByRole('button');
    expect(await buttons.count()).toBe(steps.length + 1);
    const passed = [];
    for (const [at, { transitions, position }] of steps.entries()) {
      await buttons.nth(at + 1).click();
      expect(await lit('state')).toEqual(sorted(position.view.states));
      expect(await lit('transition')).toEqual(sorted(transitions));
      const cards = inspector.locator('[data-key="dealer"] .card');
      expect(await cards.count()).toBe(position.view.piles.dealer.length);
      passed.push(...position.view.states);
    }
    expect(passed).toEqual(expect.arrayContaining(['round.dealer', 'round.settled']));
    expect(await index()).toBe(2);
  });

  it('move to the chart of another game', async () => {
    const { host, lit } = await open('<cardtape-table id="game" game="mod10"></cardtape-table>');
    await host.evaluate((table) => (table.game = 'blackjack'));
    await expect.poll(() => lit('state')).toEqual(['betting']);
  });
});

describe('a click on the chart', () => {
  const firstAfter = (cursor, from, wanted) =>
    cursor.line.findIndex((node) => node.number > from && stepsTo(cursor, node).some(wanted));

  it('goes to each next move that takes a transition', async () => {
    const { inspector, index } = await open(replayOf('blackjack'));
    const [cursor, id] = [cursorOn('blackjack'), 'round.player.deciding:double:0'];
    for (let at = 0, clicks = 0; clicks < 2; clicks++) {
      at = firstAfter(cursor, at, (step) => step.transitions.includes(id));
      await inspector.locator(`[data-transition="${id}"]`).click();
      await expect.poll(index).toBe(at);
    }
  });

  it('goes to the very step of a state that a move only passes through', async () => {
    const { inspector, index, lit } = await open(replayOf('blackjack'));
    await inspector.locator('[data-state="round.settled"]').click();
    await expect.poll(index).toBe(2);
    expect(await lit('state')).toEqual(['round', 'round.settled']);
  });

  it('stays put when no later move gets there, and offers to look from the start', async () => {
    const cursor = cursorOn('blackjack');
    const { inspector, index } = await open(replayOf('blackjack', cursor.length));
    await inspector.locator('[data-state="round.insurance"]').click();
    await inspector.getByText('No later move reaches').waitFor();
    expect(await index()).toBe(cursor.length);
    await inspector.getByRole('button', { name: 'Look from the start' }).click();
    const isThere = ({ position }) => position.view.states.includes('round.insurance');
    await expect.poll(index).toBe(firstAfter(cursor, 0, isThere));
  });

  it('leaves the page alive while it searches a long game, and can be stopped', async () => {
    const table = '<cardtape-table id="game" game="klondike" seed="1" hidden></cardtape-table>';
    const { host, inspector, index } = await open(table);
    await host.evaluate(({ cursor: { recording } }) => {
      for (let node = recording.root; node.number < 20_000;) {
        const drawn = recording.add(node, 'draw');
        node = (drawn.accepted ? drawn : recording.add(node, 'redeal')).node;
      }
    });
    await host.evaluate(({ cursor }) => cursor.goToNode(cursor.recording.root));
    // The button exists only while the search is under way, so only a live page can press it.
    const stopped = inspector.evaluate(async (element) => {
      const { shadowRoot } = element.shadowRoot.firstElementChild;
      while (!shadowRoot.querySelector('progress')) await new Promise(requestAnimationFrame);
      shadowRoot.querySelector('.search button').click();
    });
    await inspector.locator('[data-state="won"]').click();
    await stopped;
    expect(await inspector.getByRole('status').innerText()).toBe('');
    expect(await index()).toBe(0);
  });
});

describe('the chart pans and zooms', () => {
  async function openChart(settings = {}) {
    const opened = await open(replayOf('blackjack'), settings);
    const frame = opened.inspector.getByRole('group', { name: 'Statechart' });
    const place = () => frame.locator('svg').boundingBox();
    return { ...opened, frame, place, start: await place() };
  }

  it('by mouse, and a drag is not a click', async () => {
    const { page, inspector, frame, place, start, index } = await openChart();
    const { x, y } = await inspector.locator('[data-state="round.dealt"]').boundingBox();
    await page.mouse.move(x + 9, y + 9);
    await page.mouse.down();
    await page.mouse.move(x + 9, y - 91, { steps: 4 });
    await page.mouse.up();
    expect((await place()).y).toBeCloseTo(start.y - 100, -1);
    expect(await index()).toBe(0);

    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(async () => (await place()).width).toBeGreaterThan(start.width * 1.2);

    await inspector.getByRole('button', { name: 'Fit' }).click();
    expect((await place()).height).toBeLessThanOrEqual((await frame.boundingBox()).height);
  });

  it('by touch', async () => {
    const { page, place, start } = await openChart({ ownPage: PHONE });
    const session = await page.context().newCDPSession(page);
    const gesture = async (fingers) => {
      for (let at = 0; at <= 5; at++) {
        const type = at ? 'touchMove' : 'touchStart';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: fingers(at * 15) });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await gesture((by) => [140 - by, 200 + by].map((x, id) => ({ x, y: 300, id })));
    await expect.poll(async () => (await place()).width).toBeGreaterThan(start.width * 1.5);
    const zoomed = await place();
    await gesture((by) => [{ x: 180, y: 350 - by }]);
    await expect.poll(async () => (await place()).y).toBeLessThan(zoomed.y - 30);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  it('by keyboard, which also reaches each state and transition', async () => {
    const { page, frame, place, start, index } = await openChart();
    await frame.press('ArrowDown');
    expect((await place()).y).toBeLessThan(start.y);
    await frame.press('+');
    expect((await place()).width).toBeGreaterThan(start.width);
    await frame.press('0');
    expect((await place()).width).toBeLessThan(start.width);

    for (const key of ['Tab', 'ArrowDown']) await page.keyboard.press(key);
    expect(await frame.locator(':focus').getAttribute('data-transition')).toBe('betting:bet:0');
    await page.keyboard.press('Enter');
    await expect.poll(index).toBe(1);
  });
});
