import { cardLabel } from '../../core/cards/card-text.js';
import { excerpt } from '../../core/text/suggest.js';
import { withAnd } from '../../core/text/words.js';
import { type Deal, guessedCards } from '../../game/dealing/deal.js';
import type { Layout } from '../../game/table.js';
import type { View } from '../../game/view.js';
import type { Cursor } from '../../replay/cursor.js';
import type { Recording } from '../../replay/recording.js';
import { type Display, wrap } from './display.js';
import { cardsInSight } from './draw-pile.js';
import { drawTotals } from './draw-scores.js';
import { drawTable } from './draw-table.js';

const MOST_RECENT = 4;

const OUTCOME_COLORS = { won: 'green', lost: 'red', drawn: 'yellow' } as const;

function dealParts(deal: Deal): string[] {
  if (!('seed' in deal)) return [];
  const seed = `seed ${excerpt(deal.seed)}`;
  if (!deal.position) return [seed];
  const guessed = guessedCards(deal);
  return ['from a position', ...(guessed > 0 ? [`${guessed} cards guessed from ${seed}`] : [])];
}

function heading(
  { game, options, deal, title }: Recording,
  showsSeed: boolean,
  { columns, styles }: Display,
): string[] {
  const changed = Object.entries(options)
    .filter(([name, value]) => value !== game.options[name]?.default)
    .map(([name, value]) => `${name}=${String(value)}`);
  const parts = [game.name, ...(showsSeed ? dealParts(deal) : []), ...changed];
  return [...wrap(title, columns), ...wrap(parts.join(' · '), columns)].map(styles.bold);
}

/** Lists the cards that a revealed table still covers, such as those of the stock. */
function coveredCards(layout: Layout, { piles }: View, { columns }: Display): string[] {
  return Object.entries(piles).flatMap(([name, cards]) => {
    const place = layout.piles.find((each) => each.name === name);
    if (cards.length === (place ? cardsInSight(place, cards).length : 0)) return [];
    const list = cards.map(cardLabel).reverse().join(' ');
    return wrap(`From the top of ${place?.label ?? name}: ${list}`, columns);
  });
}

/** The last move, and in a game for several, the others since this seat's own. */
function lastMoves(
  { recording, line, node, index, length }: Cursor,
  seat: number,
  display: Display,
): string[] {
  const { columns, styles } = display;
  const recent = line.slice(Math.max(1, index + 1 - MOST_RECENT), index + 1);
  const sentences = recent
    .slice(
      Math.max(
        0,
        recent.findLastIndex((each) => each.seat === seat),
      ),
    )
    .map((each) => {
      const place = each === node && index < length ? `${index} of ${length}` : each.number;
      return `Move ${place}: ${recording.describe(each, seat)}`;
    });
  const note = node.note.split(/\r?\n/).flatMap((text) => wrap(text, columns - 2));
  return [
    ...sentences.flatMap((text) => wrap(text, columns)),
    ...note.map((text) => `  ${styles.italic(text)}`),
  ];
}

function ending({ outcome, winners, seats }: View, { styles }: Display): string[] {
  if (outcome === 'playing') return [];
  const winning =
    winners.length > 1
      ? `Seats ${withAnd(winners.map(String))} win.`
      : `Seat ${String(winners)} wins.`;
  const text = seats > 1 && winners.length > 0 ? winning : `The game is ${outcome}.`;
  return [styles.bold(styles[OUTCOME_COLORS[outcome]](text))];
}

/** The position at a cursor: the game, its table, its figures, and the move that led there, for one seat. */
export function drawPosition(
  cursor: Cursor,
  display: Display,
  { reveal = false, compact = false, seat = cursor.position.view.seat } = {},
): string[] {
  const { recording } = cursor;
  const position = cursor.position.forSeat(seat);
  // Where seats hide hands from one another, the seed would give them all away.
  const showsSeed = reveal || position.outcome !== 'playing' || !position.type.hasPrivateCards;
  const view = reveal ? position.reveal() : position.view;
  const layout = recording.game.layout(view, position.setup.rules);
  const status = (layout.status ?? []).map(({ label, value }) => `${label} ${value}`);
  const gap = display.color || compact ? [] : [''];
  return [
    ...heading(recording, showsSeed, display),
    ...gap,
    ...drawTable(layout, view.piles, display, compact),
    ...gap,
    ...(reveal ? coveredCards(layout, view, display) : []),
    ...wrap(status.join(' · '), display.columns),
    ...drawTotals(layout, view, display),
    ...lastMoves(cursor, seat, display),
    ...ending(view, display),
  ];
}
