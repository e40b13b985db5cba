import { at } from '../core/at.js';
import { formatCards } from '../core/cards/card-text.js';
import { type Face, isKnown, type SeenCard } from '../core/cards/card.js';
import { withoutFaces } from '../core/cards/pack.js';
import { CardtapeError } from '../core/errors.js';
import { badBoard, fromDraft, toDraft } from '../game/boards/draft.js';
import { readNamedPiles, writeNamedPiles } from '../game/boards/named-piles.js';
import type { Context } from '../game/context.js';
import { type Arrangement, type Fact, slotsOf } from '../game/dealing/arrangement.js';
import { type Deal, readDeal } from '../game/dealing/deal.js';
import type { Game } from '../game/game.js';
import { type Options, readOptions } from '../game/options.js';
import type { Shown } from '../game/view.js';
import { Position, type Start } from './position.js';

/** The seed that guesses a board's unseen cards unless another is given, so that results repeat. */
const FIRST_GUESS = '1';

const isFact = (value: unknown): value is Fact =>
  value === null || ['string', 'number', 'boolean'].includes(typeof value);

/** What a view shows, as a position to start from. `seen` has faces that are now down, by key. */
export function arrangementShown(
  { piles, facts }: Shown,
  seen: ReadonlyMap<number, Face> = new Map(),
): Arrangement {
  const place = (card: SeenCard): { face: Face | undefined; faceUp: boolean } => ({
    face: isKnown(card) ? card : seen.get(card.key),
    faceUp: card.faceUp,
  });
  return fromDraft(
    new Map(Object.entries(piles).map(([name, cards]) => [name, cards.map(place)])),
    Object.fromEntries(
      Object.entries<unknown>(facts).flatMap(([name, value]) =>
        isFact(value) ? [[name, value]] : [],
      ),
    ),
  );
}

const anyOpening = (game: Game, options: Options): Context =>
  Position.start(game, { seed: FIRST_GUESS, options }).context;

/** Reads a board's text, without asking whether the position is possible. */
export function parseBoard(game: Game, options: Options, text: string): Arrangement {
  return (
    game.readPosition?.(text, options) ??
    readNamedPiles(text, game.pack(options), anyOpening(game, options))
  );
}

/** A position as the text that {@link dealOfBoard} reads. */
export function formatBoard(game: Game, options: Options, position: Arrangement): string {
  if (!game.setUp) throw badBoard(`${game.id} cannot start from a position, so it has no board`);
  return (
    game.writePosition?.(position, options) ?? writeNamedPiles(position, anyOpening(game, options))
  );
}

const facesOf = (places: readonly { readonly face?: Face | undefined }[]): Face[] =>
  places.flatMap(({ face }) => face ?? []);

/** The faces of a position in the order of dealing. A dealt card's key is its place in the deck. */
function facesAsDealt({ piles }: Context, position: Arrangement): Face[] {
  const draft = toDraft(position);
  const dealt = Object.entries(piles).map(([name, cards]) =>
    cards.map(({ key }, depth) => ({ key, face: draft.get(name)?.[depth]?.face })),
  );
  const places = dealt.flat().sort((a, b) => a.key - b.key);
  const unplaced = withoutFaces(facesOf(slotsOf(position)), facesOf(places));
  // A deal that lifts cards out into one pile leaves a gap for each, so they were dealt to the gaps.
  const gaps = places.filter(({ face }) => !face);
  const lifted = dealt.find(({ length }) => length === gaps.length) ?? [];
  for (const [index, place] of lifted.entries())
    [at(gaps, index).face, place.face] = [place.face, unplaced[index]];
  return facesOf(places);
}

/** A deal may move cards by their faces, as it does aces to the foundations. Each try learns where they go. */
const MOST_TRIES = 8;

/** The deck that deals exactly this position, if one is found. */
function openingOf(start: Position, position: Arrangement): Deal | undefined {
  const { game, setup } = start;
  const { options } = setup;
  const spelt = (each: Position): string => JSON.stringify(arrangementShown(each.reveal()));
  let opening = anyOpening(game, options);
  try {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const deal = readDeal(game, options, { deck: formatCards(facesAsDealt(opening, position)) });
      const dealt = Position.start(game, { ...deal, options });
      if (spelt(dealt) === spelt(start)) return deal;
      opening = dealt.context;
    }
  } catch (error) {
    if (!(error instanceof CardtapeError && error.code.startsWith('deal/'))) throw error;
  }
  return undefined;
}

/**
 * The deal that starts play from a board. An opening gives its deck, which any replay can hold.
 * Anything else gives a position, whose unseen cards the seed guesses. An impossible board throws.
 *
 * @example
 * new Recording(freecell, dealOfBoard(freecell, text));
 */
export function dealOfBoard(
  game: Game,
  text: string,
  start: { readonly options?: Start['options']; readonly seed?: string | undefined } = {},
): Deal {
  const options = readOptions(game, start.options);
  if (!game.setUp) throw badBoard(`${game.id} cannot start from a board`);
  const position = parseBoard(game, options, text);
  const request = { seed: start.seed ?? FIRST_GUESS, position };
  return (
    openingOf(Position.start(game, { ...request, options }), position) ??
    readDeal(game, options, request)
  );
}
