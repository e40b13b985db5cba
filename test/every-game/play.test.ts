// A game gets these checks, and those beside them, by being listed in the catalogue.
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { layoutOf } from '../../src/engine/build-game.js';
import {
  cardCode,
  Catalogue,
  Cursor,
  formatReplay,
  loadRecording,
  toReplay,
} from '../../src/index.js';
import { expectActorAgrees } from '../support/actor.js';
import {
  anyPlay,
  everyGame,
  forAll,
  playChoice,
  positionsOf,
  samplePlays,
  snapshotOf,
} from '../support/random-play.js';

const catalogue = new Catalogue(everyGame);
const textsOf = (offers) => offers.map(({ text }) => text);

/** Moves built from the notation alone, so that they owe nothing to the game's own list. */
function wildMoves(position) {
  const words = new Set([
    '2C',
    'QS',
    '8H',
    '0',
    '1',
    '2',
    '3',
    '8',
    '99',
    'nowhere',
    '3+0',
    '2+1',
    '1+2',
    '0+3',
  ]);
  for (const { name, tag } of layoutOf(position.game, position.view).piles) words.add(tag ?? name);
  const word = fc.constantFrom(...words);
  const forms = Object.values(position.game.notation.forms).map((form) => {
    const [verb, ...slots] = form.split(' ');
    const filled = slots.map((slot) =>
      slot.startsWith('[') ? fc.constantFrom('', '1', '2', '3') : word,
    );
    return fc.tuple(fc.constant(verb), ...filled).map((parts) => parts.join(' '));
  });
  return fc.sample(fc.oneof(...forms), { seed: 7, numRuns: 60 });
}

function isListed(position, text) {
  return position.legalMoves().some(({ text: listed, gesture }) => {
    if (gesture.kind !== 'amount') return listed === text;
    const [verb, amount] = text.split(' ');
    return listed.startsWith(`${verb} `) && amount >= gesture.min && amount <= gesture.max;
  });
}

describe.each(everyGame)('$id', (game) => {
  let plays, positions;
  beforeAll(() => {
    plays = samplePlays(game);
    positions = plays.flatMap(positionsOf);
  });
  const everyNth = (step) => positions.filter((_, index) => index % step === 0);

  test('a running XState actor agrees, before and after it is stored as JSON', () => {
    plays.forEach(expectActorAgrees);
  });

  test('no card is ever lost or doubled', () => {
    for (const cursor of plays) {
      const pack = game.pack(cursor.recording.options).map(cardCode).sort().join();
      for (const { context } of positionsOf(cursor)) {
        const cards = Object.values(context.piles).flat();
        expect(cards.map(cardCode).sort().join()).toBe(pack);
        expect(new Set(cards.map((card) => card.key)).size).toBe(cards.length);
      }
    }
  });

  test('every listed move is accepted as it is listed, and a game in play has one', () => {
    for (const position of everyNth(3)) {
      const listed = textsOf(position.legalMoves());
      expect(listed.map((text) => position.try(text).text)).toEqual(listed);
      expect(new Set(listed).size).toBe(listed.length);
      expect(listed.length > 0).toBe(position.outcome === 'playing');
    }
  });

  test('every other move is refused, with the reason that its trace gives', () => {
    for (const position of everyNth(67)) {
      const candidates = textsOf(position.candidates());
      const disagreeing = [...candidates, ...wildMoves(position)].filter((move) => {
        const tried = position.try(move);
        const { refusal } = position.trace(move);
        if (tried.accepted) return refusal || !isListed(position, tried.text);
        return isListed(position, move) || !refusal?.reason || refusal.code !== tried.refusal.code;
      });
      expect(disagreeing).toEqual([]);
      expect(candidates.filter((text) => isListed(position, text))).toEqual(
        textsOf(position.legalMoves()),
      );
    }
  });

  test('every move has a sentence, and its steps end where it does', () => {
    for (const { recording, line } of plays) {
      let before = recording.positionAt(recording.root);
      for (const node of line.slice(1)) {
        const after = before.steps(node.move).at(-1).position;
        const { move } = game.notation.parse(node.move);
        expect(game.describe(move, before.view, after.view)).toMatch(
          /^(?!.*(undefined|NaN|face-down))[A-Z]/,
        );
        before = after;
      }
      expect(snapshotOf(before)).toBe(snapshotOf(recording.positionAt(line.at(-1))));
    }
  });

  test('the layout has a place on the table for every card', () => {
    for (const { view } of everyNth(2)) {
      const { width, height, piles } = layoutOf(game, view);
      const outside = piles.filter(({ x, y, fan, room = 1 }) => {
        const [wide, tall] = fan === 'down' ? [1, room] : [room, 1];
        return x < 0 || y < 0 || x + wide > width + 1e-9 || y + tall > height + 1e-9;
      });
      const placed = piles.map(({ name }) => name);
      const unplaced = Object.keys(view.piles).filter(
        (name) => view.piles[name].length && !placed.includes(name),
      );
      expect([...outside, ...unplaced]).toEqual([]);
    }
  });

  test('a game with notes and side lines is saved whole, and steps back through the same positions', () => {
    const detours = fc.array(fc.tuple(fc.nat(40), fc.nat(9999), fc.boolean(), fc.string()), {
      minLength: 4,
    });
    const check = ([cursor, changes]) => {
      for (const [index, choice, aside, note] of changes) {
        cursor.goTo(index);
        if (cursor.position.outcome === 'playing') playChoice(cursor, choice, { aside });
        cursor.annotate(note);
      }
      const text = formatReplay(toReplay(cursor.recording));
      const loaded = new Cursor(loadRecording(text, catalogue));
      const forward = positionsOf(new Cursor(cursor.recording)).map(snapshotOf);
      for (const index of [loaded.length, loaded.length - 1, 33, 31, 0, loaded.length]) {
        loaded.goTo(index);
        expect(snapshotOf(loaded.position)).toBe(forward[loaded.index]);
      }
      expect(formatReplay(toReplay(loaded.recording))).toBe(text);
    };
    forAll(fc.tuple(anyPlay(game, 40), detours), check, 10);
  });
});
