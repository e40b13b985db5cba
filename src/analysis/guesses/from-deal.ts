import { at } from '../../core/at.js';
import { formatCards } from '../../core/cards/card-text.js';
import { withoutFaces } from '../../core/cards/pack.js';
import type { Random } from '../../core/random/generator.js';
import { shuffleInPlace } from '../../core/random/shuffle.js';
import { Position } from '../../engine/position.js';
import { arrangementOf, slotsOf } from '../../game/dealing/arrangement.js';
import type { View } from '../../game/view.js';
import type { Witness } from '../../seats/witness.js';
import { seedFrom } from './from-view.js';
import type { Seen } from './sightings.js';

/** A hidden card can show in these on the way, as when a dealer peeks. The piles are compared at the end. */
const toldBy = ({ facts, states }: View): string => JSON.stringify([facts, states]);

/** With no card unseen only one position fits, so the next replay can go on from it. */
const certain = new WeakMap<object, Position>();

/**
 * Deals the faces seen at their keys and the others at random, and replays the game. It gives nothing
 * if that deal plays differently.
 */
export function fromDeal(
  witness: Witness,
  { faces, arrangement }: Seen,
): (random: Random) => Position | undefined {
  const { game, view } = witness;
  const { options, seat } = view;
  const pack = game.pack(options);
  const known = pack.map((_, key) => faces.get(key));
  const unseen = withoutFaces(
    pack,
    known.flatMap((face) => face ?? []),
  );
  const moves = witness.moves();
  const tokens = Array.from({ length: moves.length + 1 }, (_, count) => witness.tokenAt(count));
  const told: string[] = [];

  function deal(seed: string, random: Random): Position {
    const guesses = [...unseen];
    shuffleInPlace(guesses, random);
    let next = 0;
    const deck = known.map((face) => face ?? at(guesses, next++));
    if (!arrangement) return Position.start(game, { options, deck: formatCards(deck) });
    const slots = slotsOf(arrangement).map((slot, key) => ({ ...slot, face: at(deck, key) }));
    const position = arrangementOf(slots, arrangement.facts);
    return Position.start(game, { options, seed, position });
  }

  return (random) => {
    const seed = seedFrom(random);
    const from = tokens.findLastIndex((token) => token && certain.has(token));
    let position = certain.get(tokens[from] ?? {}) ?? deal(seed, random);
    for (let count = Math.max(0, from); ; count++) {
      told[count] ??= toldBy(witness.viewAt(count));
      if (toldBy(position.forSeat(seat).view) !== told[count]) return undefined;
      if (count === moves.length) break;
      const tried = position.try(at(moves, count));
      if (!tried.accepted) return undefined;
      position = tried.position;
    }
    if (JSON.stringify(position.forSeat(seat).view.piles) !== JSON.stringify(view.piles))
      return undefined;
    const token = tokens.at(-1);
    if (token && view.seats === 1 && unseen.length <= 1 && position.context.secret === undefined)
      certain.set(token, position);
    return position;
  };
}
