// How long the site takes to show a hint's first answer, and its last.
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { makeLink } from '../../dist/src/index.js';
import { launchOptions } from '../support/find-browser.js';

const GAMES = ['klondike', 'freecell', 'mod10', 'hearts', 'gin-rummy', 'spider'];
/** Milliseconds from the pointer's reaching the button to its click. */
const AIM = 300;

/** In the page: presses Hint, and gives the milliseconds until it has an answer and until it ends. */
async function timeHint({ shadowRoot }) {
  const start = performance.now();
  const shown = (selector) =>
    new Promise((resolve) => {
      new MutationObserver(() => {
        if (shadowRoot.querySelector(selector)) resolve(Math.round(performance.now() - start));
      }).observe(shadowRoot, { subtree: true, childList: true });
    });
  shadowRoot.querySelector('button').click();
  return Promise.all([shown('.ranking'), shown('.answer:not(.busy) .ranking')]);
}

const server = await preview({
  configFile: false,
  logLevel: 'error',
  build: { outDir: join(import.meta.dirname, '../../dist/site') },
  preview: { host: '127.0.0.1', port: 0 },
});
const browser = await chromium.launch(launchOptions());
for (const game of GAMES) {
  const page = await browser.newPage();
  // The compiler wraps each named function in a call of this.
  await page.addInitScript('globalThis.__name = (value) => value');
  const deal = { format: 'cardtape', version: 1, game, seed: '3', events: [] };
  await page.goto(makeLink(deal, server.resolvedUrls.local[0]));
  await page.getByRole('button', { name: 'Hint' }).hover();
  await page.waitForTimeout(AIM);
  const panel = page.locator('cardtape-analysis');
  const [[first, last], [again]] = [await panel.evaluate(timeHint), await panel.evaluate(timeHint)];
  console.log(`${game}: first answer ${first} ms, last ${last} ms; asked again, first ${again} ms`);
  await page.close();
}
await browser.close();
await server.close();
