import { describe, expect, it } from 'vitest';
import {
  button,
  dealLink,
  fixture,
  gamesFetched,
  goTo,
  holdBack,
  hostOf,
  playAll,
  shown,
  stored,
  useSite,
} from './harness.js';

const site = useSite();

/** The names of the scripts that a page has fetched, without their hashes. */
const scriptsFetched = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /([^/]+)-[\w-]{8}\.js$/.exec(name)?.[1] ?? []),
  );

describe('the first page', () => {
  it('shows its game with no script but those that the page names', async () => {
    const page = await site.visit(site.url, { viewport: { width: 360, height: 600 } });
    expect((await shown(await hostOf(page, 'replay'))).game).toBe('mod10');
    const named = await page.locator('script[src], link[rel=modulepreload]').count();
    expect(await scriptsFetched(page)).toHaveLength(named);
  });

  it('lists every example, and fetches the moves of one only when it comes into view', async () => {
    const page = await site.visit(site.url, { viewport: { width: 360, height: 600 } });
    await hostOf(page, 'replay');
    expect(await scriptsFetched(page)).not.toContain('spider.tape');
    const { title, events } = fixture('spider');
    const tile = page.getByRole('link', { name: title });
    await tile.scrollIntoViewIfNeeded();
    await tile.getByText(`Won in ${events.length} moves`).waitFor();
    expect(await scriptsFetched(page)).toContain('spider.tape');
  });

  it('fetches another page when it is visited, and says if it cannot', async () => {
    const page = await site.visit();
    await hostOf(page, 'replay');
    await page.route('**/library-*.js', (route) => route.abort());
    await goTo(page, 'Library');
    await page.getByRole('heading', { name: 'This page did not load' }).waitFor();
    await goTo(page, 'Play');
    await button(page, 'Deal').waitFor();
  });

  it('does not count a review as help if it is stopped before its code arrives', async () => {
    const page = await site.visit(dealLink(site, { game: 'mod10', seed: '1' }));
    const table = await hostOf(page, 'table');
    await playAll(table, ['deal']);
    const release = await holdBack(page, '**/review-question-*.js');
    await button(page, 'Review').click();
    await button(page, 'Stop').click();
    release();
    await expect.poll(() => scriptsFetched(page)).toContain('review-question');
    await goTo(page, 'Library');
    await page.getByRole('heading', { name: 'Saved games' }).waitFor();
    expect((await stored(page)).map(({ assists }) => assists)).toEqual([[]]);
  });
});

describe("a game's code", () => {
  it('is fetched when the game, or its picture, comes into view', async () => {
    const page = await site.visit(site.url, { viewport: { width: 360, height: 600 } });
    await hostOf(page, 'replay');
    expect(await gamesFetched(page)).toEqual([]);
    const tile = page.locator('.gallery [href$="/blackjack"]');
    await tile.scrollIntoViewIfNeeded();
    await tile.locator('.face').first().waitFor();
    expect(await gamesFetched(page)).toContain('blackjack');
  });

  it.each([
    ['klondike', '20', '20'],
    ['klondike', '', '1000'],
    ['hearts', '20', '20'],
    ['hearts', '', '100'],
  ])(
    'does not change a selected count as it arrives (%s, typing "%s")',
    async (game, typed, expected) => {
      const page = await site.visit(`${site.url}#/library`);
      const pattern = `**/${game}-*.js`;
      const release = await holdBack(page, pattern);
      const request = page.waitForRequest(pattern);
      await goTo(page, 'Simulate');
      const count = page.getByLabel('Number of games');
      await page.getByLabel('Game', { exact: true }).selectOption(game);
      await count.selectText();
      release();
      await page.evaluate(`import('${(await request).url()}').then(() => {})`);
      await expect.poll(() => button(page, 'Run').isEnabled()).toBe(true);
      await page.keyboard.type(typed);
      await page.keyboard.press('Tab');
      await expect.poll(() => count.inputValue()).toBe(expected);
    },
  );

  it('must arrive before the form deals or simulates, so that the last game is not used', async () => {
    const page = await site.visit(`${site.url}#/library`);
    const release = await holdBack(page, '**/blackjack-*.js');
    await goTo(page, 'Simulate');
    await page.getByLabel('Game', { exact: true }).selectOption('blackjack');
    await expect.poll(() => button(page, 'Run').isDisabled()).toBe(true);
    await goTo(page, 'Play');
    await page.getByRole('heading', { name: 'Mod10' }).waitFor();
    await page.getByRole('radio', { name: 'Blackjack' }).check();
    await expect.poll(() => button(page, 'Deal').isDisabled()).toBe(true);
    release();
    await button(page, 'Deal').click();
    expect((await shown(await hostOf(page, 'table'))).game).toBe('blackjack');
  });

  it('is named if it cannot be fetched, and other games still play', async () => {
    const page = await site.visit(`${site.url}#/library`);
    await page.route('**/spider-*.js', (route) => route.abort());
    await goTo(page, 'Play');
    await page.getByRole('radio', { name: 'Spider', exact: true }).check();
    expect(await page.getByRole('alert').innerText()).toMatch(/did not load.*spider/);
    await page.getByRole('radio', { name: 'Golf', exact: true }).check();
    await page.getByRole('heading', { name: 'Golf' }).waitFor();
    await button(page, 'Deal').click();
    expect((await shown(await hostOf(page, 'table'))).game).toBe('golf');
  });
});
