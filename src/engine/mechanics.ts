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
