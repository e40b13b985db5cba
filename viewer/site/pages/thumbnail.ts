import { html, svg, type TemplateResult } from 'lit';
import { isKnown } from '../../../src/core/cards/card.js';
import { layoutOf } from '../../../src/engine/build-game.js';
import type { Position } from '../../../src/engine/position.js';
import { arrange, type Box, type PlacedCard } from '../../board/geometry.js';

/** The board that a picture is laid out on, and then scaled from. */
const BOARD = { width: 480, height: 300 };

const shape = (kind: string, { x, y, width, height }: Box): TemplateResult =>
  svg`<rect class=${kind} x=${x} y=${y} width=${width} height=${height} rx=${width / 8} />`;

function cardView(placed: PlacedCard): TemplateResult {
  const { card, x, y, width } = placed;
  if (!isKnown(card) || !card.faceUp) return shape('back', placed);
  return svg`${shape('face', placed)}<path class=${card.color} transform="translate(${x} ${y})scale(${width / 10})" d="M2.2 1.8h1.2M5 7v1" />`;
}

/** A small picture of a position, laid out as the board would. */
export function thumbnail({ game, view }: Position): TemplateResult {
  const { piles } = arrange(layoutOf(game, view), view.piles, BOARD);
  // Empty places go underneath, since in a pyramid they overlap the cards above them.
  const empty = piles.filter(({ cards }) => cards.length === 0);
  const shown = piles.flatMap(({ cards }) => cards.filter(({ exposed }) => exposed));
  return html`<svg
    class="thumbnail"
    viewBox="0 0 ${BOARD.width} ${BOARD.height}"
    aria-hidden="true"
  >
    ${empty.map((pile) => shape('place', pile))}${shown.map(cardView)}
  </svg>`;
}
