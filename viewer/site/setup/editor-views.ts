import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cardCode, cardName, rankLabel, suitSymbol } from '../../../src/core/cards/card-text.js';
import { type Face, isKnown, makeCard, type SeenCard } from '../../../src/core/cards/card.js';
import { capitalized, counted } from '../../../src/core/text/words.js';
import type { Placed } from '../../../src/game/boards/draft.js';
import type { PilePlace } from '../../../src/game/table.js';
import { boxStyle } from '../../board/board-view.js';
import { cardArt } from '../../board/cards/card-art.js';
import type { PlacedCard, PlacedPile } from '../../board/geometry.js';

/** A card that was named shows its face even when it lies face down. */
export const seenCard = ({ face, faceUp }: Placed, key: number): SeenCard =>
  face ? makeCard(face, key, faceUp) : { key, faceUp: false };

export const placedName = ({ face, faceUp }: Placed): string =>
  face ? cardName(face) + (faceUp ? '' : ', face down') : 'unseen card';

/** What is written on a pile's place, as in a board's text. */
export const tagOf = ({ tag, name }: PilePlace): string => tag ?? name;

/** What is written on a key of the pack. */
export const keyLabel = (face: Face | undefined): TemplateResult =>
  face
    ? html`<span class="ink ${face.suit}"
        >${rankLabel(face.rank)}<i>${suitSymbol(face.suit)}</i></span
      >`
    : html`<span class="ink">?</span>`;

function cardView(placed: PlacedCard, pile: PlacedPile): TemplateResult {
  const { card, small } = placed;
  const isDown = isKnown(card) && !card.faceUp;
  return html`<span class="card ${isDown ? 'down' : ''}" .style=${boxStyle(placed, pile)}>
    ${guard([cardCode(card), small], () => cardArt(card, small))}
  </span>`;
}

/** A pile on the table, which is a radio button, so that the arrow keys go from pile to pile. */
export function pileView(pile: PlacedPile, isChosen: boolean, choose: () => void): TemplateResult {
  const { place, cards, card, crowded } = pile;
  const name = `${capitalized(place.label)}, ${counted(cards.length, 'card')}`;
  return html`<label class="pile" .style=${boxStyle(pile)}>
    <span class="place" .style=${`${boxStyle({ x: 0, y: 0, ...card })};--_card:${card.width}px`}
      >${crowded ? '' : tagOf(place)}</span
    >
    ${cards.filter(({ exposed }) => exposed).map((each) => cardView(each, pile))}
    <input type="radio" name="pile" aria-label=${name} .checked=${isChosen} @change=${choose} />
  </label>`;
}
