import { expect, test } from 'vitest';
import { makeLink } from '../../src/index.js';
import { readShared } from '../../src/replay/share/shared-replay.js';
import { readFixture } from '../support/games.js';

const TICKS = '```';
const plain = JSON.parse(readFixture('mod10-win.tape.json'));
const otherLink = makeLink({ ...plain, events: [] }, 'https://cards.example/');
const replay = { ...plain, notes: { 0: `${TICKS}\n{}${TICKS} and ${otherLink}` } };
const json = JSON.stringify(replay, undefined, 2);
const fenced = (text, language = '') => `${TICKS}${language}\n${text}\n${TICKS}\n`;

test.each([
  ['a fence', fenced(json)],
  ['a fence with a language', fenced(json, 'json title="a.tape.json"')],
  ['tildes', `~~~~\n${json}\n~~~~`],
  ['a message', `[My deal](${otherLink}):\n\n${fenced('{}')}\n${fenced(json)}\nThanks!`],
  ['a quoted reply', fenced(json).replace(/^/gm, '> ')],
  ['a list', `1. Open this:\n${fenced(json).replace(/^/gm, '   ')}`],
  ['CRLF', fenced(json, 'json').replaceAll('\n', '\r\n')],
  ['a fence with no line breaks', `${TICKS}${JSON.stringify(replay)}${TICKS}`],
  ['a fence that is not closed', `${TICKS}\n${json}`],
  ['a fence, as a link', fenced(makeLink(replay, 'https://cards.example/'), 'text')],
])('a replay in %s opens', (_, text) => {
  expect(readShared(text).replay).toEqual(replay);
});

test.each([
  ['two replays', fenced(json) + fenced(json), 'holds 2 replays'],
  ['a fault', `Look:\n${fenced(json.replace('"version":', '"version"'))}`, 'JSON at line 5'],
  ['no replay', fenced('deal'), 'this is not a replay'],
])('Markdown with %s says so', (_, text, message) => {
  expect(() => readShared(text)).toThrow(message);
});
