import { at } from '../../core/at.js';
import { formatCards } from '../../core/cards/card-text.js';
import {
  type Card,
  type Face,
  faceDown,
  isKnown,
  makeCard,
  type SeenCard,
} from '../../core/cards/card.js';
import { withoutFaces } from '../../core/cards/pack.js';
import type { Random } from '../../core/random/generator.js';
import { shuffleInPlace } from '../../core/random/shuffle.js';
import { buildGame } from '../../engine/build-game.js';
import { faultyGame } from '../../engine/checks/faults.js';
import { Position } from '../../engine/position.js';
import type { Context } from '../../game/context.js';
import { arrangementOf, slotsOf } from '../../game/dealing/arrangement.js';
import type { Game } from '../../game/game.js';
import type { Observer } from '../../game/strategy.js';
import { mapCardsIn, type View } from '../../game/view.js';
import { assign } from './assign.js';
import { cardsIn, facesBehind, type Seen } from './sightings.js';

// A sample is made from an observer alone, never from the real position, so it cannot peek.

/** Each call gives a position that fits all that a seat has seen. */
export type Sampler = (random: Random) => Position;

/** How many deals are replayed in vain before the views are taken to be out of their reach. */
const MOST_REPLAYS = 200;

const seedFrom = (random: Random): string => `${random.below(2 ** 21)}-${random.below(2 ** 21)}`;

/** Fills the face-down places of the view with the cards that the seat has not seen. */
function directly(game: Game, observer: Observer, seen: Seen): Sampler {
  const { view } = observer;
  const remembered = facesBehind(view, seen);
  const cards = cardsIn(view);
  const faceOf = (card: SeenCard): Face | undefined =>
    isKnown(card) ? card : remembered.get(card.key);
  const places = cards.filter(({ card }) => !faceOf(card));
  // A fact may mention a card that is also in a pile.
  const accountedFor = cards.flatMap(({ pile, card }) =>
    pile === '' && card.faceUp ? [] : (faceOf(card) ?? []),
  );
  const unseen = withoutFaces(game.pack(view.options), accountedFor);
  const mayHide = game.mayHide?.(observer, buildGame(game, view.options)) ?? (() => true);
  const isPrivate = (pile: string): boolean =>
    game.seats?.seenBy?.(pile).includes(view.seat) === true;

  const { options } = view;
  let plain: Context | undefined;

  /** What a game keeps from its players, such as the seed of later shuffles, is that of a new deal. */
  function newDeal(random: Random): Context {
    const seed = seedFrom(random);
    const context = plain ?? Position.start(game, { seed, options }).context;
    if (context.secret === undefined) plain = context;
    return context;
  }

  return (random) => {
    const guesses = assign(
      unseen,
      (index, face) => index >= places.length || mayHide(at(places, index).pile, face),
      random,
    );
    if (!guesses || guesses.length < places.length)
      throw faultyGame(
        game.id,
        'no deal fits what the seat has seen; a copy of a game with other guards needs its own "mayHide"',
      );
    // Cards are filled in the order in which they were listed.
    let next = 0;
    const filled = (card: SeenCard): Card =>
      isKnown(card) ? card : makeCard(faceOf(card) ?? at(guesses, next++), card.key);
    const piles = Object.entries(view.piles).map(([name, pile]) => {
      const whole = pile.map(filled);
      return [name, Object.freeze(isPrivate(name) ? whole.map(faceDown) : whole)] as const;
    });
    const { secret, memory } = newDeal(random);
    const context = {
      ...mapCardsIn(view.facts, filled),
      piles: Object.freeze(Object.fromEntries(piles)),
      secret,
      memory,
    };
    return Position.supposing(game, view, context);
  };
}

/** Deals the faces seen at their keys and the others at random, and keeps a deal that plays the same. */
function byReplay(
  game: Game,
  observer: Observer,
  { faces, arrangement }: Seen,
): (random: Random) => Position | undefined {
  const { options } = observer.view;
  const pack = game.pack(options);
  const known = pack.map((_, key) => faces.get(key));
  const unseen = withoutFaces(
    pack,
    known.flatMap((face) => face ?? []),
  );
  const moves = observer.moves();
  // The cards are compared at the end. On the way, only what a rule might tell of a hidden one.
  const told = ({ facts, states }: View): string => JSON.stringify([facts, states]);
  const toldAfter = Array.from({ length: moves.length + 1 }, (_, count) =>
    told(observer.viewAt(count)),
  );
  const cards = JSON.stringify(observer.view.piles);

  function deal(random: Random): Position {
    const guesses = [...unseen];
    shuffleInPlace(guesses, random);
    let next = 0;
    const deck = known.map((face) => face ?? at(guesses, next++));
    if (!arrangement) return Position.start(game, { options, deck: formatCards(deck) });
    const slots = slotsOf(arrangement).map((slot, key) => ({ ...slot, face: at(deck, key) }));
    return Position.start(game, {
      options,
      seed: seedFrom(random),
      position: arrangementOf(slots, arrangement.facts),
    });
  }

  return (random) => {
    let position = deal(random);
    const viewOf = (): View => position.forSeat(observer.view.seat).view;
    for (const [count, expected] of toldAfter.entries()) {
      if (told(viewOf()) !== expected) return undefined;
      const move = moves[count];
      if (move === undefined) break;
      const tried = position.try(move);
      if (!tried.accepted) return undefined;
      position = tried.position;
    }
    return JSON.stringify(viewOf().piles) === cards ? position : undefined;
  };
}

/**
 * Samples the positions that fit what a seat has seen. Replaying a deal is exact for any rules,
 * since it rebuilds whatever they remember. It cannot reach hidden hands or a past reshuffle, so
 * those games, and any that says with `mayHide` what its play gives away, are sampled directly.
 */
export function samplerFor(game: Game, observer: Observer, seen: Seen): Sampler {
  if (game.mayHide ?? game.seats?.seenBy) return directly(game, observer, seen);
  const replay = byReplay(game, observer, seen);
  const direct = directly(game, observer, seen);
  let isReachable = true;
  return (random) => {
    for (let tries = 0; isReachable && tries < MOST_REPLAYS; tries++) {
      const position = replay(random);
      if (position) return position;
    }
    isReachable = false;
    return direct(random);
  };
}
