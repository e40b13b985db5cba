import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { layoutOf } from '../../src/engine/build-game.js';
import { cardCode, Cursor, formatReplay, loadRecording, toReplay } from '../../src/index.js';
import { catalogue, readFixture } from '../support/games.js';
import { drawnCards, settled } from '../support/table-driver.js';
import { DESKTOP, openStage } from './stage.js';

/**
 * Gives a test file a browser. A test fails if its page throws. Tests that pass the very same
 * settings share a tab, so one that stops the clock or resizes the window passes its own.
 */
export function useStage(files = {}) {
  let stage;
  const tabs = new Map();
  beforeAll(async () => {
    stage = await openStage(files);
  });
  afterEach(async () => {
    // A bot or a search must not run on into the next test.
    for (const tab of tabs.values()) await tab.evaluate(() => document.body.replaceChildren());
    expect(stage.faults.splice(0)).toEqual([]);
  });
  afterAll(() => stage.close());
  return async (markup, settings = DESKTOP) => {
    const opened = await stage.open(markup, settings, tabs.get(settings));
    tabs.set(settings, opened.page);
    return opened;
  };
}

export const fixture = (name) => JSON.parse(readFixture(`${name}.tape.json`));

export const cursorOn = (replay) => new Cursor(loadRecording(replay, catalogue));

export const fileOf = (cursor) => formatReplay(toReplay(cursor.recording));

export const replayTag = (name, attributes = '') =>
  `<cardtape-replay src="${name}.tape.json" ${attributes}></cardtape-replay>`;

export const tableTag = ({ game, seed, deck, options = {} }) =>
  `<cardtape-table game="${game}" ${deck ? `deck="${deck}"` : `seed="${seed}"`} options='${JSON.stringify(options)}'></cardtape-table>`;

export const button = (host, name) => host.getByRole('button', { name, exact: true });

export const indexOf = (host) => host.evaluate((element) => element.cursor.index);

export const load = (host, text) => host.evaluate((element, source) => element.load(source), text);

/** The keys of the cards that have this class. */
export const keysOf = (host, className) =>
  host
    .locator(`.card.${className}`)
    .evaluateAll((cards) => cards.map((card) => Number(card.dataset.key)));

/** Records the details of an event, and gives a way to read them. */
export async function listen(host, type, key) {
  const heard = await host.evaluateHandle(
    (element, [name, field]) => {
      const details = [];
      element.ownerDocument.addEventListener(name, (event) => details.push(event.detail[field]));
      return details;
    },
    [type, key],
  );
  return () => heard.jsonValue();
}

/** Every card drawn is the view's, and every card that the layout shows is drawn. */
export async function expectCards(host, game, view) {
  await settled(host);
  const drawn = await drawnCards(host);
  const expected = {};
  for (const { name, fan, fanned = Infinity } of layoutOf(game, view).piles) {
    const cards = view.piles[name] ?? [];
    const firstShown = cards.length - (fan ? fanned : 1);
    for (const [index, card] of cards.entries()) {
      if (index >= firstShown || drawn[name]?.[index])
        (expected[name] ??= {})[index] = cardCode(card);
    }
  }
  expect(drawn).toEqual(expected);
}
