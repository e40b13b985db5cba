import { cardLabel } from '../../../../src/core/cards/card-text.js';
import { isKnown } from '../../../../src/core/cards/card.js';
import { withAnd } from '../../../../src/core/text/words.js';
import type { Position } from '../../../../src/engine/position.js';
import { offerOf } from '../../../board/sight.js';

/**
 * How to make a legal move. The game's own sentence will not do, since it names the cards that the
 * move turns up.
 */
export function instructionFor(position: Position, move: string): string {
  const { game, view, setup } = position;
  const offer = offerOf(position, move);
  const pile = (name: string): string =>
    game.layout(view, setup.rules).piles.find((place) => place.name === name)?.label ?? name;
  const card = (key: number): string => {
    const found = Object.values(view.piles)
      .flat()
      .find((each) => each.key === key);
    return found && isKnown(found) ? cardLabel(found) : 'the marked card';
  };
  const gesture = offer?.gesture;
  switch (gesture?.kind) {
    case 'button':
      return gesture.label;
    case 'amount':
      return `${gesture.label} ${move.replace(/.* /, '')}`;
    case 'pile':
      return `${matchMedia('(pointer: coarse)').matches ? 'Tap' : 'Click'} ${pile(gesture.pile)}`;
    case 'cards':
      return `Pick ${withAnd(gesture.cards.map(card))}`;
    case 'carry':
      return `Move ${card(gesture.card)} to ${pile(gesture.to)}`;
    default:
      return `Play “${move}”`;
  }
}
