import type { Game } from '../game/game.js';

/** The parts that decide which moves are legal. */
export const REFEREE_PARTS = ['chart', 'guards', 'candidates'] as const;

/** The parts that decide how a game goes, apart from its options and `rules`. */
export const MECHANICS = [
  ...REFEREE_PARTS,
  ...(['pack', 'deal', 'notation', 'normalize', 'actions', 'seats'] as const),
] as const;

/** The first of these parts that a copy has replaced, in the game that its fast path was written for. */
export const replacedPart = <Part extends keyof Omit<Game, 'kind'>>(
  game: Game,
  parts: readonly Part[],
): Part | undefined => parts.find((part) => game[part] !== game.fastPath?.writtenFor[part]);

const mayHideOrigins = new WeakMap<object, Game>();

/**
 * A game's `mayHide`, unless it came with a copy that plays by mechanics of its own. Those may allow
 * what it rules out, so the cards that seats hold are then worked out from the machine.
 */
export function mayHideInForce(game: Game): Game['mayHide'] {
  const { mayHide, seats } = game;
  if (!mayHide || !seats?.seenBy) return mayHide;
  const origin = mayHideOrigins.get(mayHide);
  if (origin) return MECHANICS.every((part) => game[part] === origin[part]) ? mayHide : undefined;
  // A family gives all its games one function, so each needs a copy to be known by.
  const own = mayHide.bind(game);
  mayHideOrigins.set(own, game);
  return own;
}
