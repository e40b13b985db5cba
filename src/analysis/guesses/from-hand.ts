import { at } from '../../core/at.js';
import { cardCode } from '../../core/cards/card-text.js';
import { type Card, isKnown } from '../../core/cards/card.js';
import { withoutFaces } from '../../core/cards/pack.js';
import { pileOf } from '../../core/cards/pile.js';
import { bestOf } from '../../core/lists.js';
import { Generator, type Random } from '../../core/random/generator.js';
import type { Position } from '../../engine/position.js';
import { UNSEEN } from '../../game/dealing/arrangement.js';
import type { View } from '../../game/view.js';
import type { Witness } from '../../seats/witness.js';
import { Casting, withFaces } from './casting.js';
import { type Evidence, evidenceOf } from './evidence.js';
import { fromView } from './from-view.js';
import { sightOf, startOfHand } from './sight.js';

/** Stories differ in what the seat could not see done, such as which card the dealer put away. */
const STORIES = 24;

/** How many sets of faces are tried on one move, before its story is given up. */
const TRIES_A_MOVE = 20;

/** A move of the hand, as the observer was told it, and the view that followed. */
interface Step {
  readonly told: string;
  readonly after: View;
  readonly sight: string;
  readonly token: object;
}

/** A move's words. A card that was not shown stands for whatever face it is given. */
type Spelling = readonly (string | Card)[];

/** One way that the hand may have gone: the path of each card, and the faces that it may have. */
interface Story {
  readonly start: Position;
  readonly casting: Casting;
  readonly moves: readonly Spelling[];
}

/** Asking the guards is slow, and what a move gave away does not change. */
const evidence = new WeakMap<object, Evidence[]>();

const spelt = (move: Spelling, { faceOf }: Casting): string =>
  move.map((word) => (typeof word === 'string' ? word : cardCode(faceOf(word)))).join(' ');

/** The cards that the seat to move sees, and another seat does not. */
function handOfMover({ game, context, view }: Position, observer: number): Card[] {
  return Object.entries(context.piles).flatMap(([name, cards]) => {
    const holders = game.seats?.seenBy?.(name) ?? [];
    const isHidden = holders.includes(view.seat) && !holders.includes(observer);
    return isHidden ? cards.filter(({ faceUp }) => !faceUp) : [];
  });
}

/** Holds the mover's cards to what its move shows. */
function heed(casting: Casting, hand: readonly Card[], { holds, lacks }: Evidence): void {
  for (const code of holds) {
    if (hand.some((card) => casting.fixedOf(card) === code)) continue;
    const free = hand.filter((card) => !casting.fixedOf(card) && !casting.barredOf(card).has(code));
    // The card of which most is known leaves the most room for the moves to come.
    if (free.length > 0)
      casting.fix(
        bestOf(free, (card) => casting.barredOf(card).size),
        code,
      );
  }
  if (lacks.length > 0) for (const card of hand) casting.bar(card, lacks);
}

/** Any legal move that the observer would have been told in these words. */
function spellingOf(position: Position, told: string, hand: Card[], random: Random): Spelling {
  if (!told.includes(UNSEEN)) return [told];
  const { notation, seats } = position.game;
  const alike = position
    .legalMoves()
    .filter(({ move }) => notation.format(seats?.conceal?.(move) ?? move) === told);
  const words = (alike[random.below(Math.max(1, alike.length))]?.text ?? told).split(' ');
  return words.map((word) => hand.find((card) => cardCode(card) === word) ?? word);
}

/** Fixes each card that has come into view to a face that the real view has there. */
function fixShown(casting: Casting, position: Position, real: View): void {
  const { piles } = position.forSeat(real.seat).view;
  for (const [name, cards] of Object.entries(position.context.piles)) {
    const shown = cards.filter((_, depth) => isKnown(at(piles[name] ?? [], depth)));
    const faces = pileOf(real, name).filter(isKnown);
    if (faces.length !== shown.length) continue;
    const fresh = withoutFaces(
      faces,
      shown.filter((card) => casting.fixedOf(card)),
    );
    for (const [index, card] of shown.filter((each) => !casting.fixedOf(each)).entries())
      casting.fix(card, cardCode(at(fresh, index)));
  }
}

/** Plays the hand from a guess at its deal, giving the cards other faces wherever play contradicts them. */
function storyOf(
  start: Position,
  first: View,
  steps: readonly Step[],
  random: Random,
): Story | undefined {
  const { seat } = first;
  const casting = new Casting(start);
  const moves: Spelling[] = [];
  fixShown(casting, start, first);

  function advance(from: Position, { told, after, sight, token }: Step): Position | undefined {
    const hand = handOfMover(from, seat);
    if (hand.length > 0 && !told.includes(UNSEEN)) {
      const bySeat = evidence.get(token) ?? [];
      evidence.set(token, bySeat);
      heed(casting, hand, (bySeat[seat] ??= evidenceOf(from, hand, told)));
    }
    let move: Spelling | undefined;
    for (let tries = 0; tries < TRIES_A_MOVE; tries++) {
      if ((tries > 0 || !casting.fits) && !casting.shuffle(random)) return undefined;
      const position = withFaces(from, casting.faceOf);
      move ??= spellingOf(position, told, handOfMover(position, seat), random);
      const tried = position.try(spelt(move, casting));
      if (!tried.accepted) continue;
      fixShown(casting, tried.position, after);
      if (sightOf(tried.position.forSeat(seat).view) !== sight) continue;
      moves.push(move);
      return tried.position;
    }
    return undefined;
  }

  let position: Position | undefined = start;
  for (const step of steps) position &&= advance(position, step);
  return position && { start, casting, moves };
}

/**
 * Guesses a game in which seats hold cards, by replaying the hand in play. It gives nothing if that
 * replay does not show the seat all that it really saw.
 */
export function fromHand(witness: Witness, seed: string): (random: Random) => Position | undefined {
  const { game, view } = witness;
  const dealtAt = startOfHand(witness);
  const first = witness.viewAt(dealtAt);
  const steps = witness
    .moves()
    .slice(dealtAt)
    .map((told, index): Step => {
      const count = dealtAt + index + 1;
      const after = witness.viewAt(count);
      return { told, after, sight: sightOf(after), token: witness.tokenAt(count) ?? {} };
    });
  const deal = fromView(game, first);
  const stories = new Map<number, Story | undefined>();

  return (random) => {
    const number = random.below(STORIES);
    if (!stories.has(number)) {
      const own = new Generator(`${seed} story`, number);
      stories.set(number, storyOf(deal(own), first, steps, own));
    }
    const story = stories.get(number);
    if (!story?.casting.shuffle(random)) return undefined;
    const { start, casting, moves } = story;
    let position = withFaces(start, casting.faceOf);
    for (const [index, move] of moves.entries()) {
      const tried = position.try(spelt(move, casting));
      if (!tried.accepted) return undefined;
      position = tried.position;
      if (sightOf(position.forSeat(view.seat).view) !== at(steps, index).sight) return undefined;
    }
    return position;
  };
}
