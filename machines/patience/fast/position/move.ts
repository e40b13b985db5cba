// A move is packed into one integer: its kind, then `from`, `to` and `count` in nine bits each.

/** Carries `count` cards between two piles. */
export const CARRY = 0;
/**
 * Draws until a card is on top of the waste, and plays it to pile `to`. Here `count` holds the
 * card's index in the stock and `from` its place, as `Stock` defines them.
 */
export const TAKE = 1;
/** Draws once. From a stock with a waste, the search does so only where draws are moves. */
export const DEAL = 2;
/** Carries `count` cards, and plays the card that they covered to a foundation. */
export const UNCOVER = 3;
/** Turns the waste over. Unless draws are moves, the search does so only within a TAKE. */
export const REDEAL = 4;
/** Turns up the top card of pile `from`. The solver has no such move, since its board does that. */
export const FLIP = 5;
/** Removes the top cards of piles `from` and `to`, which are the same pile for a single card. */
export const REMOVE = 6;
/** Like TAKE, but removes the card, together with the top card of pile `to`. */
export const REMOVE_DRAWN = 7;
export const RESHUFFLE = 8;
/** Moves no card, but commits the next move to being a last resort. `PrunedMoves` says why. */
export const RESORT = 9;
/** Plays an open card, whose id is in `count`, to pile `to`. Only a relaxed game has these. */
export const FETCH = 10;

const BITS = 9;
export const LARGEST_FIELD = (1 << BITS) - 1;

// What a REMOVE_DRAWN may have in place of a partner's pile.
export const ALONE = LARGEST_FIELD;
/** The partner is the stock's top card, once the drawn card is on top of the waste. */
export const WITH_NEXT = LARGEST_FIELD - 1;

export const packMove = (kind: number, from: number, to: number, count: number): number =>
  (((((kind << BITS) | from) << BITS) | to) << BITS) | count;

export const kindOfMove = (move: number): number => move >> (3 * BITS);
export const fromOf = (move: number): number => (move >> (2 * BITS)) & LARGEST_FIELD;
export const toOf = (move: number): number => (move >> BITS) & LARGEST_FIELD;
export const countOf = (move: number): number => move & LARGEST_FIELD;

/** Whether a move draws, or turns the waste over. */
export const isDraw = (move: number): boolean =>
  kindOfMove(move) === DEAL || kindOfMove(move) === REDEAL;
