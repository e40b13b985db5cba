// Gestures at a person's pace, and what the site remembers from page to page.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { makeLink } from '../../src/index.js';
import { scratch } from '../support/cli.js';
import { ROOT } from '../support/games.js';
import {
  button,
  dealLink,
  dialogOnReload,
  downloadBy,
  fixture,
  goTo,
  hostOf,
  pickFile,
  playAll,
  shown,
  useSite,
  stored,
} from './harness.js';

const site = useSite();
const win = fixture('mod10-win');
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const TAP_MS = 100;

/** Taps as a finger does: it stays down for a while, and a second tap lands on the same spot. */
async function tap(target, times = 1) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const browser = await target.page().context().newCDPSession(target.page());
  const point = { x: x + width / 2, y: y + height / 2 };
  let timestamp = Date.now() / 1000;
  for (let count = 0; count < 2 * times; count++) {
    const [type, touchPoints] = count % 2 ? ['touchEnd', []] : ['touchStart', [point]];
    await browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    timestamp += TAP_MS / 1000;
    await sleep(TAP_MS);
  }
}

const indexOf = (host) => host.evaluate(({ cursor }) => cursor.index);

describe('the Play page', () => {
  it.each([1, 2])(
    'chooses the tile that was tapped %i times, and then shows its form',
    async (times) => {
      const page = await site.visit(`${site.url}#/new`, PHONE);
      await tap(page.getByRole('radio', { name: 'Klondike', exact: true }), times);
      await page.getByRole('heading', { name: 'Klondike', level: 2 }).waitFor();
      await expect.poll(async () => (await button(page, 'Deal').boundingBox()).y).toBeLessThan(740);
      expect(page.url()).toMatch(/#\/new\/klondike$/);
    },
  );

  it('finds a game by its name or family, and offers those played last', async () => {
    const page = await site.visit(dealLink(site, win));
    await playAll(await hostOf(page, 'table'), win.events);
    await goTo(page, 'Play');
    const search = page.getByRole('searchbox');
    const tiles = () => page.locator('.tile').allInnerTexts();
    await search.fill('yukon');
    await expect.poll(tiles).toEqual(['Yukon', 'Russian Solitaire', 'Scorpion']);
    await search.fill('BAKERS game');
    await search.press('Enter');
    await page.getByRole('heading', { name: "Baker's Game" }).waitFor();
    await search.fill('chess');
    await page.getByText('No game matches “chess”.').waitFor();
    await search.fill('');
    await button(page.getByRole('group', { name: 'Recently played' }), 'Mod10').click();
    await page.getByRole('heading', { name: 'Mod10' }).waitFor();
  });

  it('offers to deal only a game that the search lists', async () => {
    const page = await site.visit(`${site.url}#/new/scorpion`);
    for (const [search, offered] of [
      ['hearts', ['Hearts']],
      ['yukon', ['Scorpion']],
      ['chess', []],
      ['', ['Scorpion']],
    ]) {
      await page.getByRole('searchbox').fill(search);
      await expect.poll(() => page.locator('h2#chosen').allInnerTexts()).toEqual(offered);
    }
  });

  it("deals Microsoft's number, and offers Blackjack neither that nor Winnable", async () => {
    const page = await site.visit(`${site.url}#/new/blackjack`);
    await page.getByRole('radio', { name: 'Seed' }).waitFor();
    expect(await page.getByRole('radio', { name: /Winnable|Number/ }).count()).toBe(0);
    await page.getByRole('radio', { name: 'FreeCell', exact: true }).check();
    await page.getByRole('radio', { name: 'Number' }).check();
    await page.getByLabel('Microsoft deal number').fill('six');
    await button(page, 'Deal').click();
    await page.getByText('A deal number is a whole number').waitFor();
    await page.getByLabel('Microsoft deal number').fill('#11,982');
    await button(page, 'Deal').click();
    await page.getByText('Microsoft deal 11982').waitFor();
  });

  it('keeps Winnable and the options for New deal, and in the form', async () => {
    const page = await site.visit(`${site.url}#/new/mod10`);
    await page.getByRole('radio', { name: 'Winnable' }).check();
    await page.getByLabel('Pickup').selectOption('ordered');
    await button(page, 'Deal').click();
    const table = await hostOf(page, 'table');
    const dealt = () =>
      table.evaluate(({ cursor: { recording } }) => ({ ...recording.deal, ...recording.options }));
    const first = await dealt();
    await Promise.all([
      page.waitForEvent('worker'),
      button(page, 'New deal').dblclick({ delay: 60 }),
    ]);
    await expect.poll(async () => (await dealt()).seed).not.toBe(first.seed);
    expect((await dealt()).pickup).toBe('ordered');
    await goTo(page, 'Play');
    expect(await page.getByLabel('Pickup').inputValue()).toBe('ordered');
    expect(await page.getByRole('radio', { name: 'Winnable' }).isChecked()).toBe(true);
  });
});

describe('the Simulate page', () => {
  it.each([
    ['click', {}, (run) => run.dblclick({ delay: 60 })],
    ['tap', PHONE, (run) => tap(run, 2)],
  ])('starts one run on a double %s', async (_, device, press) => {
    const page = await site.visit(`${site.url}#/simulate`, device);
    await page.getByLabel('Number of games').fill('1000000000');
    await press(button(page, 'Run'));
    await page.getByText(/of 1,000,000,000 games, .* left/).waitFor();
    await button(page, 'Stop').click();
  });

  it('says what was played, opens its games as any other, and is as it was left', async () => {
    const page = await site.visit(`${site.url}#/simulate`);
    await page.getByLabel('Game', { exact: true }).selectOption('blackjack');
    await page.getByLabel('Number of games').fill('20');
    const fold = page.getByText('Options', { exact: true });
    await fold.click();
    await page.getByLabel('Decks').fill('99');
    await fold.click();
    await button(page, 'Run').click();
    await page.getByLabel('Decks').fill('2');
    await button(page, 'Run').click();
    const setting = page.getByText(/Seeds 1 to 20 · Decks: 2 · .* A game is a whole sitting/);
    await setting.waitFor();
    await page.getByRole('button', { name: 'Quickest win' }).click();
    await button(page, 'Share').waitFor();
    await button(page, 'Review').waitFor();
    expect(await button(page, 'Can this still be won?').count()).toBe(0);
    for (const leave of [() => page.goBack(), () => page.reload()]) {
      await leave();
      await setting.waitFor();
      expect(await page.getByLabel('Decks').inputValue()).toBe('2');
      expect(await page.getByLabel('Number of games').inputValue()).toBe('20');
    }
  });
});

describe('the keys', () => {
  it('step after Share, Inspector and a click on the chart, and Share stops autoplay', async () => {
    const page = await site.visit();
    const host = await hostOf(page, 'replay');
    await button(page, 'Autoplay').click();
    await button(page, 'Share').click();
    await page.getByRole('dialog').waitFor();
    await page.keyboard.press('End');
    await page.keyboard.press('Escape');
    await button(page, 'Autoplay').waitFor({ timeout: 5000 });
    const chart = page.getByRole('group', { name: 'Statechart. Arrow' });
    for (const act of [
      () => undefined,
      () => button(page, 'Inspector').click(),
      () => chart.click({ position: { x: 4, y: 4 } }),
    ]) {
      await act();
      const before = await indexOf(host);
      await page.keyboard.press('ArrowRight');
      expect(await indexOf(host)).toBe(before + 1);
    }
  });

  it('undo after a reload', async () => {
    const page = await site.visit(dealLink(site, win));
    await playAll(await hostOf(page, 'table'), win.events.slice(0, 3));
    await page.waitForURL(/#\/play\/\w+$/);
    await expect.poll(() => stored(page)).toMatchObject([{ events: 3 }]);
    await page.reload();
    const table = await hostOf(page, 'table');
    await page.keyboard.press('ControlOrMeta+z');
    expect(await indexOf(table)).toBe(2);
  });
});

describe('what is shared', () => {
  it('opens at its move, as a file or a page, here and in show', async () => {
    const link = makeLink(win, site.url, { at: 12 });
    const page = await site.visit(link);
    await button(page, 'Share').click();
    const files = [
      await downloadBy(page, 'Download replay'),
      await downloadBy(page, 'Download HTML'),
    ];
    const folder = scratch({
      'whole.json': JSON.stringify(win),
      'typed.json': JSON.stringify({ ...win, opens: { at: '12' } }),
      'notes.md': `[A win](${link})`,
      ...Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])),
    });
    const { stdout } = await folder.run(['show', 'whole.json', '--at', '12']);
    for (const argument of [link, 'notes.md', 'typed.json'])
      expect((await folder.run(['show', argument])).stdout).toBe(stdout);
    for (const { name, text } of files) {
      expect((await folder.run(['show', name])).stdout).toBe(stdout);
      const fresh = await site.visit(`${site.url}#/library`);
      await pickFile(fresh, name, text);
      expect((await shown(await hostOf(fresh, 'replay'))).moves).toEqual(win.events.slice(0, 12));
    }

    const offline = await site.visit(pathToFileURL(folder.path(files[1].name)).href);
    await offline.getByRole('textbox').fill('A thought');
    await offline.getByText('This page cannot save your changes').waitFor();
    expect(await dialogOnReload(offline)).toBe('beforeunload');
  });

  it('says why an embed that is previewed from disk cannot read its replay', async () => {
    const folder = scratch({
      'cardtape.js': readFileSync(join(ROOT, 'dist/site/cardtape.js')),
      'page.html':
        '<script src="cardtape.js"></script><cardtape-replay src="a.tape.json"></cardtape-replay>',
    });
    const page = await site.visit(pathToFileURL(folder.path('page.html')).href);
    await page.getByText('a page opened from disk may not read other files').waitFor();
  });

  it('is told from other text in plain words', async () => {
    const page = await site.visit(`${site.url}#/library`);
    await button(page, 'Open').click();
    await page.getByLabel('paste a link').fill('see you at eight');
    await button(page.getByRole('dialog'), 'Open').click();
    await page.getByText('This is not a replay: expected').waitFor();
  });
});
