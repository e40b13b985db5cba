import { layoutOf } from '../../src/engine/build-game.js';
import { cardCode, makePack, seatPlayer, toReplay } from '../../src/index.js';

/** Every object that can be reached through properties, getters included. */
export function reachable(root, found = new Set()) {
  if (typeof root !== 'object' || root === null || found.has(root)) return found;
  found.add(root);
  for (const key of Reflect.ownKeys(root)) reachable(root[key], found);
  return found;
}

export const stateOf = (cursor) =>
  JSON.stringify([toReplay(cursor.recording), cursor.position.reveal()]);

/** All that the table tells a seat at the cursor, refusals and sentences included. */
export function allThatIsSaid(cursor, seat = 1) {
  const { recording } = cursor;
  const position = cursor.position.forSeat(seat);
  const { game, view } = position;
  const player = seatPlayer(cursor, seat);
  const anyCard = (verb) => makePack().map((face) => `${verb} ${cardCode(face)}`);
  const probes = [
    ...position.candidates().map(({ text }) => text),
    ...Object.keys(view.piles).flatMap((from) => [
      `move ${from} t1`,
      `move ${from} f`,
      `move ${from} t2 3`,
    ]),
    ...['play', 'discard', 'knock'].filter((verb) => verb in game.notation.forms).flatMap(anyCard),
  ];
  const played = cursor.line.slice(0, cursor.index + 1);
  return JSON.stringify([
    played.map(({ number }) => player.viewAt(number)),
    player.legalMoves(),
    player.moves(),
    [...player.remembered()],
    probes.map((move) => position.trace(move)),
    layoutOf(game, view),
    game.stats(view),
    played.map((node) => recording.describe(node, seat)),
  ]);
}
