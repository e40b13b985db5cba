import { isResignation, type Strategy } from '../../game/strategy.js';
import type { Cursor } from '../../replay/cursor.js';
import { refusedMove } from '../../seats/bots.js';
import { luckOf } from '../../seats/luck.js';
import { witnessAt } from '../../seats/witness.js';
import { findStrategy } from './find-strategy.js';
import { sitDown } from './sit-down.js';

/** How many events a strategy plays before it gives up, since a patience can go on for ever. */
export const DEFAULT_MAX_EVENTS = 10_000;

/**
 * Lets strategies play from a cursor until the game ends, the line has `maxEvents` events, one of
 * them resigns, or it is the turn of a seat that has none.
 *
 * @param players - One strategy, or its name, for every seat; or a list with one for each.
 * @returns The seat that resigned, if one did.
 *
 * @example
 * autoplay(cursor, [undefined, 'simple', 'simple', 'random']); // until it is seat 1's turn
 */
export function autoplay(
  cursor: Cursor,
  players: string | Strategy | readonly (string | Strategy | undefined)[],
  maxEvents = DEFAULT_MAX_EVENTS,
): number | undefined {
  const { game, deal } = cursor.recording;
  const strategies = Array.from({ length: cursor.position.type.seats }, (_, index) => {
    const player = typeof players === 'string' || 'start' in players ? players : players[index];
    return player === undefined ? undefined : findStrategy(game, player);
  });
  const seated: (() => string)[] = [];
  while (cursor.index < maxEvents && cursor.position.legalMoves().length > 0) {
    const { seat } = cursor.position.view;
    const player = strategies[seat - 1];
    if (!player) break;
    const move = (seated[seat] ??= sitDown(
      witnessAt(cursor, seat),
      player.strategy,
      luckOf(deal, seat),
    ))();
    if (isResignation(game, move)) return seat;
    const answer = cursor.play(move);
    if (!answer.accepted) throw refusedMove(player.name, cursor.index + 1, move, answer.refusal);
  }
  return undefined;
}
