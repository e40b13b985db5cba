import { lastOf } from '../../core/at.js';
import { isResignation } from '../../game/strategy.js';
import { Cursor } from '../../replay/cursor.js';
import { refusedMove } from '../../seats/bots.js';
import { luckOf } from '../../seats/luck.js';
import { witnessAt } from '../../seats/witness.js';
import { findStrategy } from '../strategies/find-strategy.js';
import { sitDown } from '../strategies/sit-down.js';

/** A move that the game's standard strategy would not have made. */
export interface Departure {
  /** The move's number, counted from 1. */
  readonly number: number;
  readonly played: string;
  /** The standard strategy's move. */
  readonly expected: string;
}

/** A strategy's move at a cursor, as it would be recorded. It is nothing if the strategy resigns. */
function adviceOf(cursor: Cursor, name: string): string | undefined {
  const { game, deal } = cursor.recording;
  const { seat } = cursor.position.view;
  const { strategy } = findStrategy(game, name);
  const move = sitDown(witnessAt(cursor, seat), strategy, luckOf(deal, seat))();
  if (isResignation(game, move)) return undefined;
  const tried = cursor.position.try(move);
  if (!tried.accepted) throw refusedMove(name, cursor.index + 1, move, tried.refusal);
  return tried.text;
}

/**
 * The moves of a cursor's line that depart from the game's `standard` strategy, such as Blackjack's
 * basic strategy. A game without one has none. The cursor does not move.
 */
export function findDepartures(cursor: Cursor): Departure[] {
  const { recording, line } = cursor;
  const { standard, notation } = recording.game;
  if (!standard) return [];
  const walker = new Cursor(recording);
  walker.goToNode(lastOf(line));
  return line.slice(1).flatMap(({ number, move: played }) => {
    const parsed = notation.parse(played);
    if ('refusal' in parsed || !standard.covers(parsed.move)) return [];
    walker.goTo(number - 1);
    const expected = adviceOf(walker, standard.strategy);
    return expected === undefined || expected === played ? [] : [{ number, played, expected }];
  });
}
