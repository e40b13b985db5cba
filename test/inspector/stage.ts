import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Cursor, loadRecording } from '../../src/index.js';
import { openStage } from '../elements/stage.js';
import { catalogue, readFixture } from '../support/games.js';

export const replayOf = (fixture, at = 0) =>
  `<cardtape-replay id="game" src="${fixture}.tape.json" at="${at}"></cardtape-replay>`;

export const cursorOn = (fixture) =>
  new Cursor(loadRecording(readFixture(`${fixture}.tape.json`), catalogue));

/**
 * Gives a test file its browser. The result opens a game with an inspector in a narrow column.
 * `ownPage` asks for a fresh page, with these settings of its browser.
 */
export function useInspector() {
  let stage, shared;
  const opened = [];
  beforeAll(async () => {
    stage = await openStage();
  });
  afterEach(async () => {
    const others = opened.splice(0).map((page) => page.context());
    const popups =
      shared
        ?.context()
        .pages()
        .filter((page) => page !== shared) ?? [];
    await shared?.evaluate(() => document.querySelector('main').replaceChildren());
    await Promise.all([...others, ...popups].map((each) => each.close()));
    expect(stage.faults.splice(0)).toEqual([]);
  });
  afterAll(() => stage.close());

  /** Loading the elements and ELK is most of a test's time, so tests share a page if they can. */
  async function show(markup, settings) {
    if (settings) {
      const { page } = await stage.open(markup, settings);
      opened.push(page);
      return page;
    }
    shared ??= (await stage.open('')).page;
    await shared.evaluate((html) => (document.querySelector('main').innerHTML = html), markup);
    return shared;
  }

  return async (game, { attributes = '', ownPage = undefined } = {}) => {
    const markup = `<cardtape-inspector for="game" style="max-width: 420px" ${attributes}></cardtape-inspector>`;
    const page = await show(markup + game, ownPage);
    const host = page.locator('cardtape-replay, cardtape-table').first();
    const inspector = page.locator('cardtape-inspector');
    if (!attributes.includes('hidden')) await inspector.locator('.state.lit').first().waitFor();
    return {
      page,
      host,
      inspector,
      index: () => host.evaluate((element) => element.cursor.index),
      lit: (kind) =>
        inspector
          .locator(`.${kind}.lit`)
          .evaluateAll((parts, key) => parts.map((part) => part.dataset[key]).sort(), kind),
      async tryMove(move) {
        await inspector.getByLabel('Try a move').fill(move);
        await inspector.getByRole('button', { name: 'Try', exact: true }).click();
      },
    };
  };
}
