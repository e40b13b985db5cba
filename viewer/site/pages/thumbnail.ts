import { html, nothing, svg, type TemplateResult } from 'lit';
import { isKnown, type SeenCard } from '../../../src/core/cards/card.js';
import type { Position } from '../../../src/engine/position.js';
import type { PilePlace } from '../../../src/game/table.js';

const CELL = { width: 12, height: 16 };
const CARD = { width: 10, height: 14 };
const WIDEST_STEP = 3.5;

function card(seen: SeenCard, x: number, y: number): TemplateResult {
  const face = isKnown(seen) && seen.faceUp ? seen.color : undefined;
  const pips = svg`<path class=${face ?? ''} d="M${x + 2.2} ${y + 1.8}h1.2M${x + 5} ${y + 7}v1" />`;
  return svg`<rect class=${face ? 'face' : 'back'} x=${x} y=${y} width=${CARD.width} height=${CARD.height} rx="1.2" />${face ? pips : nothing}`;
}

function pile(place: PilePlace, cards: readonly SeenCard[]): TemplateResult {
  const x = place.x * CELL.width + 1;
  const y = place.y * CELL.height + 1;
  if (cards.length === 0)
    return svg`<rect class="place" x=${x} y=${y} width=${CARD.width} height=${CARD.height} rx="1.2" />`;
  const shown = cards.slice(-(place.fan ? (place.fanned ?? cards.length) : 1));
  const down = place.fan === 'down';
  const room = ((place.room ?? Infinity) - 1) * (down ? CELL.height : CELL.width);
  const step = Math.min(WIDEST_STEP, room / Math.max(1, shown.length - 1));
  return svg`${shown.map((each, index) =>
    card(each, x + (down ? 0 : index * step), y + (down ? index * step : 0)),
  )}`;
}

/** A small picture of a position, drawn from its game's own layout. */
export function thumbnail({ game, view, setup }: Position): TemplateResult {
  const { width, height, piles } = game.layout(view, setup.rules);
  const cardsOf = ({ name }: PilePlace): readonly SeenCard[] => view.piles[name] ?? [];
  // Empty places go underneath, since in a pyramid they overlap the cards above them.
  const empty = piles.filter((place) => cardsOf(place).length === 0);
  const filled = piles.filter((place) => cardsOf(place).length > 0);
  return html`<svg
    class="thumbnail"
    viewBox="0 0 ${width * CELL.width} ${height * CELL.height}"
    aria-hidden="true"
  >
    ${[...empty, ...filled].map((place) => pile(place, cardsOf(place)))}
  </svg>`;
}
