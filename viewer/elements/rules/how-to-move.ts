import { withOr } from '../../../src/core/text/words.js';
import type { Position } from '../../../src/engine/position.js';
import type { Gesture } from '../../../src/game/table.js';

/** A deal may not offer every kind of move, so this many moves are tried from it. */
const MOVES_TRIED = 30;
const MOST_PILES_NAMED = 2;

/** The positions that the first legal move leads through. */
function openingFrom(deal: Position): Position[] {
  const positions: Position[] = [];
  let position = deal;
  while (positions.length < MOVES_TRIED) {
    positions.push(position);
    const [first] = position.legalMoves();
    const next = first && position.try(first.text);
    if (!next?.accepted) break;
    position = next.position;
  }
  return positions;
}

/** How to make this game's moves on the table, a sentence for each kind of gesture that it has. */
export function howToMove(deal: Position): string[] {
  const opening = openingFrom(deal);
  const gestures = opening.flatMap((each) => each.candidates()).map((offer) => offer.gesture);
  const legal = opening.flatMap((each) => each.legalMoves()).map((offer) => offer.gesture);
  const has = (kind: Gesture['kind']): boolean => gestures.some((each) => each.kind === kind);
  const piles = deal.game
    .layout(deal.view, deal.setup.rules)
    .piles.filter(({ name }) => gestures.some((each) => 'pile' in each && each.pile === name));
  const amounts = new Set(gestures.flatMap((each) => (each.kind === 'amount' ? each.label : [])));
  const pileNames =
    piles.length > MOST_PILES_NAMED ? 'a pile' : withOr(piles.map((pile) => pile.label));
  // Where every legal move is a quick one, a single click already makes it.
  const hasDoubleClick =
    gestures.some((each) => each.kind === 'carry' && each.quick) &&
    legal.some((each) => each.kind === 'carry' && !each.quick);
  const isSeated = deal.type.seats > 1;
  const isOnCards = has('carry') || has('cards') || has('pile');
  return [
    has('carry') &&
      'Drag a card, or click it and then where it is to go. A card with only one place to go takes one click.',
    hasDoubleClick && 'A double click sends a card to its foundation.',
    has('cards') &&
      (isSeated
        ? 'Click a card in your hand to choose it. Those that you cannot play are dark.'
        : 'To take cards, click each of them, in any order.'),
    has('pile') && `Click ${pileNames} to play from it.`,
    has('amount') && `Type an amount or add chips, and then press ${withOr([...amounts])}.`,
    has('button') && 'The buttons under the cards make the moves that they name.',
    isOnCards
      ? 'By keyboard, the arrows move over the cards, Enter or Space is a click, and Escape puts them down.'
      : 'By keyboard, Tab goes to a button and Enter or Space presses it.',
    'Ctrl+Z undoes and Ctrl+Y redoes.',
  ].filter((sentence) => sentence !== false);
}
