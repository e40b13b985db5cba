import { afterAll, beforeAll, expect, it } from 'vitest';
import { layOut } from '../../src/statechart/drawing/layout.js';
import { formatSvg } from '../../src/statechart/drawing/svg.js';
import { statesOf, transitionsOf } from '../../src/statechart/statechart.js';
import { connectBrowser } from '../support/browser.js';
import { chartOf, everyGame } from './charts.js';

let browser;
let page;
beforeAll(async () => {
  browser = await connectBrowser();
  page = await browser.newPage();
});
afterAll(() => browser.close());

/** Runs in the page. Each line of text as it is really drawn, with the shape that it is on. */
function measure() {
  const luminance = (shape) => {
    const [red, green, blue] = getComputedStyle(shape)
      .fill.match(/\d+/g)
      .map((part) => ((part / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  return [...document.querySelectorAll('text')].map((text) => {
    const ground = text.parentElement.querySelector('rect');
    const ratios = [...text.children].map((word) => luminance(word) / luminance(ground));
    return {
      text: text.textContent,
      box: text.getBoundingClientRect().toJSON(),
      ground: ground.getBoundingClientRect().toJSON(),
      isOnDark: luminance(ground) < 0.5,
      contrast: Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio))),
    };
  });
}

/** A line's box includes its leading, which its neighbour may share by a pixel. */
const collide = (a, b) =>
  a.left < b.right && b.left < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom;

/** A family's games share a chart but for its title, so the one with the longest name stands for all. */
const withOwnCharts = new Map(
  everyGame
    .toSorted((a, b) => a.name.length - b.name.length)
    .map((game) => [JSON.stringify({ ...chartOf(game), name: '' }), game]),
).values();

it.each([...withOwnCharts])(
  'draws $id with no label over another, in both themes',
  async (game) => {
    const chart = chartOf(game);
    await page.goto(`data:image/svg+xml,${encodeURIComponent(formatSvg(await layOut(chart)))}`);
    expect(await page.locator('parsererror').count()).toBe(0);
    expect(await page.locator('.name').allTextContents()).toEqual(
      statesOf(chart).map(({ name }) => name),
    );
    expect(await page.locator('.transition').count()).toBe(transitionsOf(chart).length);

    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const lines = await page.evaluate(measure);
      for (const { text, box, ground, contrast, isOnDark } of lines) {
        expect(lines.filter((other) => collide(box, other.box)).map((it) => it.text)).toEqual([
          text,
        ]);
        expect(box.left >= ground.left && box.right <= ground.right, text).toBe(true);
        expect(contrast, text).toBeGreaterThanOrEqual(4.5);
        expect(isOnDark).toBe(colorScheme === 'dark');
      }
    }
  },
);
