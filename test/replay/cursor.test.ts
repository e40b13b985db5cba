import { expect, test } from 'vitest';
import { freecell, klondike } from '../../machines/index.js';
import { Cursor, limits, loadRecording, toReplay } from '../../src/index.js';
import { bookmarkOf, nodeAt } from '../../src/replay/share/link.js';
import { consult } from '../support/consult.js';
import { catalogue, played, readFixture } from '../support/games.js';

const [A, B, C, D] = ['t1', 't2', 't3', 't4'].map((pile) => (cell) => `move ${pile} c${cell}`);
const start = () => played(freecell, { seed: 'ms:1' }, [A(1), B(2), C(3)]);
const linesOf = ({ recording }) => {
  const { events, lines } = toReplay(recording);
  return { events, lines };
};

test('undo only moves the cursor, and the same move again is a redo', () => {
  const cursor = start();
  cursor.goTo(1);
  cursor.play(' MOVE  t2 C2 ');
  expect([cursor.index, cursor.length]).toEqual([2, 3]);
  expect(linesOf(cursor)).toEqual({ events: [A(1), B(2), C(3)] });
});

test('a different move keeps the old line as a side line', () => {
  const cursor = start();
  cursor.goTo(1);
  cursor.play(D(2));
  expect(linesOf(cursor)).toEqual({
    events: [A(1), D(2)],
    lines: [{ from: 1, events: [B(2), C(3)] }],
  });
});

test('a move aside keeps the main line, and can be promoted or deleted', () => {
  const cursor = start();
  cursor.goTo(1);
  for (const move of [D(2), B(3)]) cursor.play(move, { aside: true });
  cursor.back();
  cursor.play(C(4), { aside: true });
  expect(linesOf(cursor)).toEqual({
    events: [A(1), B(2), C(3)],
    lines: [
      { from: 1, events: [D(2), B(3)] },
      { parent: 0, from: 2, events: [C(4)] },
    ],
  });
  const bookmark = bookmarkOf(cursor.recording, cursor.node);
  expect(nodeAt(loadRecording(toReplay(cursor.recording), catalogue), bookmark).move).toBe(C(4));

  cursor.promote();
  expect(linesOf(cursor).events).toEqual([A(1), D(2), C(4)]);
  cursor.remove(cursor.line[2]);
  expect([cursor.index, cursor.length]).toEqual([1, 3]);
  expect(linesOf(cursor)).toEqual({ events: [A(1), B(2), C(3)] });
});

test('it stops at both ends, and tells its listeners what happened', () => {
  const cursor = start();
  const heard = [];
  const stop = cursor.subscribe((change) => heard.push(`${change.kind} ${cursor.index}`));
  cursor.forward();
  cursor.goTo(-5);
  cursor.back();
  cursor.play('nonsense');
  cursor.annotate('A note');
  stop();
  cursor.last();
  expect(heard).toEqual(['moved 0', 'requested 0', 'edited 0']);
});

test('nothing is recorded that would be too deep to load', () => {
  const cursor = played(klondike, { seed: 'ms:1', options: { draw: 1 } });
  const cycle = () => cursor.position.legalMoves()[0].text;
  const other = () => cursor.position.legalMoves().find(({ text }) => text !== cycle())?.text;
  const nest = () => {
    while (!other()) cursor.play(cycle());
    cursor.play(other());
    cursor.back();
    cursor.play(cycle(), { aside: true });
  };
  for (let depth = 0; depth < limits.sideLineDepth; depth++) nest();
  expect(nest).toThrow('side lines nest at most 500 deep');
  const replay = toReplay(cursor.recording);
  expect(toReplay(loadRecording(replay, catalogue))).toEqual(replay);

  const { from, events } = replay.lines.at(-1);
  const deeper = {
    ...replay,
    lines: [...replay.lines, { parent: replay.lines.length - 1, from, events }],
  };
  expect(() => loadRecording(deeper, catalogue)).toThrow(
    'side line 501: side lines nest at most 500 deep',
  );
});

test('a line that was read stays as it was when play leaves it', () => {
  const cursor = start();
  const { line } = cursor;
  cursor.goTo(1);
  cursor.play(D(2));
  expect(line.slice(1).map(({ move }) => move)).toEqual([A(1), B(2), C(3)]);
});

test('a move under one that was deleted is not counted off again', () => {
  const cursor = start();
  const [, , second, third] = cursor.line;
  cursor.remove(second);
  cursor.recording.remove(third);
  expect(cursor.recording.size).toBe(1);
});

test("another recording's move is refused, and the cursor stays where it was", () => {
  const cursor = start();
  const { node } = cursor;
  expect(() => cursor.goToNode(start().line[1])).toThrow('that move is of another recording');
  expect(cursor.node).toBe(node);
});

test('the planner plans again after a move that someone else made in its seat', () => {
  const cursor = new Cursor(loadRecording(readFixture('freecell.tape.json'), catalogue));
  cursor.goTo(cursor.length - 4);
  const ask = consult(cursor, 'planner');
  cursor.play(ask());
  cursor.play(cursor.position.legalMoves().find(({ move }) => move.to.startsWith('c')).text);
  while (cursor.position.outcome === 'playing') expect(cursor.play(ask()).accepted).toBe(true);
});
