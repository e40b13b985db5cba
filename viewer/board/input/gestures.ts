import { pileOf } from '../../../src/core/cards/pile.js';
import { once } from '../../../src/core/once.js';
import type { Trace } from '../../../src/core/rules/rule.js';
import type { Position } from '../../../src/engine/position.js';
import type { Offer } from '../../../src/game/strategy.js';
import type { Gesture } from '../../../src/game/table.js';

/** What the player pressed: a pile, and perhaps a card of it. */
export interface Touched {
  readonly pile: string;
  readonly card?: number | undefined;
}

/** The cards that the player has taken up, and has yet to make a move with. */
export interface Held {
  readonly cards: readonly number[];
  /** The pile that they are being carried from, if they are. */
  readonly from?: string;
}

/** What a press means: a move to request, cards to select, or a remark. With none, it deselects. */
export interface Reading {
  readonly move?: Offer | undefined;
  readonly held?: Held;
  readonly remark?: string;
}

/** A position's candidates, cached because a patience has about a thousand. */
export const candidatesOf = once((position: Position): readonly Offer[] => position.candidates());

type Test = (gesture: Gesture) => boolean;

const matching = (offers: readonly Offer[], test: Test): Offer[] =>
  offers.filter((offer) => test(offer.gesture));

const isQuick: Test = (gesture) => gesture.kind === 'carry' && gesture.quick === true;

const onPile =
  (pile: string): Test =>
  (gesture) =>
    gesture.kind === 'pile' && gesture.pile === pile;

const rulesPassed = ({ verdict, children }: Trace): number =>
  children.reduce((sum, child) => sum + rulesPassed(child), Number(verdict === 'passed'));

/** A legal move with such a gesture, or else the one that passes most rules, to explain its refusal. */
function moveFor(position: Position, test: Test): Offer | undefined {
  const nearness = (offer: Offer): number => rulesPassed(position.trace(offer.text));
  return (
    matching(position.legalMoves(), test)[0] ??
    matching(candidatesOf(position), test).sort((a, b) => nearness(b) - nearness(a))[0]
  );
}

/** The cards that a gesture starts with. */
export const cardsOf = (gesture: Gesture): readonly number[] =>
  gesture.kind === 'cards' ? gesture.cards : gesture.kind === 'carry' ? [gesture.card] : [];

/** The piles that these moves carry a card to. */
export const destinations = (offers: readonly Offer[], card: number | undefined): string[] =>
  offers.flatMap(({ gesture }) =>
    gesture.kind === 'carry' && gesture.card === card ? gesture.to : [],
  );

export const carryMove = (
  position: Position,
  card: number | undefined,
  to: string,
): Offer | undefined =>
  moveFor(
    position,
    (gesture) => gesture.kind === 'carry' && gesture.card === card && gesture.to === to,
  );

/** The label of the button that a move waits for, once its cards are held. */
export const confirmationOf = ({ gesture }: Offer): string | undefined =>
  gesture.kind === 'cards' ? gesture.confirm : undefined;

/** The move that the held cards make, if it waits to be confirmed. */
export const heldMove = (position: Position, { cards }: Held): Offer | undefined =>
  candidatesOf(position).find((offer) => {
    const keys = cardsOf(offer.gesture);
    const isSame = keys.length === cards.length && keys.every((key) => cards.includes(key));
    return isSame && confirmationOf(offer) !== undefined;
  });

function pick(position: Position, picked: readonly number[], card: number): Reading | undefined {
  const cards = picked.includes(card) ? picked.filter((key) => key !== card) : [...picked, card];
  if (cards.length === 0) return {};
  const includes: Test = (gesture) =>
    gesture.kind === 'cards' && cards.every((key) => gesture.cards.includes(key));
  const isWhole: Test = (gesture) => includes(gesture) && cardsOf(gesture).length === cards.length;
  const canGrow = candidatesOf(position).some(
    ({ gesture }) => includes(gesture) && !isWhole(gesture),
  );
  // A card that cannot go alone may yet go with another.
  const move = canGrow ? matching(position.legalMoves(), isWhole)[0] : moveFor(position, isWhole);
  if (move) return confirmationOf(move) ? { held: { cards } } : { move };
  return canGrow ? { held: { cards } } : undefined;
}

/** The move of a card that has only one place to go. Empty foundations are all one place. */
function onlyMove(position: Position, card: number): Offer | undefined {
  const carries: Test = (gesture) => gesture.kind === 'carry' && gesture.card === card;
  const legal = matching(position.legalMoves(), carries);
  const startsFoundation = ({ gesture }: Offer): boolean =>
    gesture.kind === 'carry' &&
    gesture.quick === true &&
    pileOf(position.view, gesture.to).length === 0;
  if (legal.length === 1 || (legal.length > 1 && legal.every(startsFoundation))) return legal[0];
  if (legal.length > 0) return undefined;
  // With one pile to try, or one foundation as in Golf, the press may as well hear why not.
  const offers = candidatesOf(position);
  const homeward = matching(offers, isQuick);
  const homes = new Set(homeward.flatMap(({ gesture }) => ('to' in gesture ? gesture.to : [])));
  if (homes.size !== 1 && new Set(destinations(offers, card)).size !== 1) return undefined;
  return matching(homeward, carries)[0] ?? moveFor(position, carries);
}

function begin(position: Position, { pile, card }: Touched): Reading {
  if (card !== undefined) {
    const picked = pick(position, [], card);
    if (picked) return picked;
    const canCarry = destinations(candidatesOf(position), card).length > 0;
    const isStuck = destinations(position.legalMoves(), card).length === 0;
    if (canCarry && !(isStuck && matching(position.legalMoves(), onPile(pile))[0])) {
      const move = onlyMove(position, card);
      return move ? { move } : { held: { cards: [card], from: pile } };
    }
  }
  return { move: moveFor(position, onPile(pile)) };
}

const isHomeward = (position: Position, move: Offer | undefined): boolean =>
  move !== undefined && isQuick(move.gesture) && !position.trace(move.text).refusal;

/** What a press means to the guard against double presses: the move that a press on its pile makes, or else the card. */
export function meaningOfPress(position: Position, { pile, card }: Touched): string {
  return matching(position.legalMoves(), onPile(pile))[0]?.text ?? String(card ?? pile);
}

/** Reads a press. `twice` says that it is the second of a double click. */
export function readPress(
  position: Position,
  held: Held | undefined,
  touched: Touched,
  twice: boolean,
): Reading {
  const { pile, card } = touched;
  const { seat, turn } = position.view;
  if (turn !== null && turn !== seat) return { remark: `It is seat ${turn}’s turn` };
  if (!held) return begin(position, touched);
  if (held.from === undefined) {
    const picked = card === undefined ? undefined : pick(position, held.cards, card);
    if (picked) return picked;
    if (heldMove(position, held)) return { held, remark: 'Put a card back first' };
    const fresh = begin(position, touched);
    const isSamePile = position.view.piles[pile]?.some(({ key }) => key === held.cards[0]);
    return isSamePile ? { ...fresh, remark: 'No move takes those cards together' } : fresh;
  }
  const [carried] = held.cards;
  if (card === carried) {
    const quick: Test = (gesture) => isQuick(gesture) && cardsOf(gesture)[0] === card;
    return twice ? { move: moveFor(position, quick) } : {};
  }
  const fresh = begin(position, touched);
  // The held card can go nowhere, and the player has moved on to one that goes home.
  const isStuck = destinations(position.legalMoves(), carried).length === 0;
  if (isStuck && isHomeward(position, fresh.move)) return fresh;
  const move = pile === held.from ? undefined : carryMove(position, carried, pile);
  return move ? { move } : fresh;
}

/** The gesture that makes a legal move, whatever its spelling or amount. */
export function gestureOf(position: Position, text: string | undefined): Gesture | undefined {
  const { game, context, setup, view } = position;
  const parsed = text === undefined ? undefined : game.notation.parse(text);
  if (!parsed || 'refusal' in parsed || position.trace(text ?? '').refusal) return undefined;
  return game.gesture(game.normalize(parsed.move, context, setup), view);
}
