import { promised } from '../../core/promised.js';
import { buildGame } from '../../engine/build-game.js';
import type { Cursor } from '../../replay/cursor.js';
import { bestFirst, type Worth } from '../evaluator/evaluation.js';
import { Evaluator } from '../evaluator/evaluator.js';
import { observerAt } from '../guesses/observer.js';
import { knownWin } from './known-win.js';

/** A suggestion that rests only on what a seat has seen. */
export interface FairHint {
  /** The first of `moves`. Nothing when the seat has no move to make. */
  readonly move: string | undefined;
  readonly usedHiddenCards: false;
  /** Best first. Where there are very many legal moves, only the most promising are valued. */
  readonly moves: readonly Worth[];
}

/** What {@link fairHint} takes. */
export interface FairHintRequest {
  /** The default is the seat to move. */
  readonly seat?: number | undefined;
  /** How much work to do. The default is 1. */
  readonly effort?: number | undefined;
}

/** More moves than this would get too few guesses each. */
const MOST_VALUED = 25;

function hintAt(cursor: Cursor, request: FairHintRequest): FairHint {
  const { seat = cursor.position.view.seat, effort = 1 } = request;
  const observer = observerAt(cursor, seat);
  const legal = observer.legalMoves().map(({ text }) => text);
  if (legal.length === 0) return { move: undefined, usedHiddenCards: false, moves: [] };
  const evaluator = Evaluator.of(buildGame(cursor.recording.game, cursor.recording.options));
  const inquiry = evaluator.inquire(observer, knownWin(cursor, evaluator));
  const valued =
    inquiry.isOpen || legal.length <= MOST_VALUED
      ? legal
      : inquiry.field.lines(1).map(([move]) => move);
  const moves = bestFirst(inquiry.evaluate(valued, { effort })).map(({ worth }) => worth);
  return { move: moves[0]?.move, usedHiddenCards: false, moves };
}

/**
 * Values the moves at a cursor without looking at any card that the seat has not seen. Two deals that
 * look the same to it get the same answer, on every computer.
 *
 * @example
 * const { move, moves } = await fairHint(cursor);
 */
export function fairHint(cursor: Cursor, request: FairHintRequest = {}): Promise<FairHint> {
  return promised(() => hintAt(cursor, request));
}
