import { Cursor } from '../../replay/cursor.js';
import type { Evaluator } from '../evaluator/evaluator.js';
import { observerAt } from '../guesses/observer.js';

/** The turns that a search gets at each earlier move that left the win. */
const TURNS = 30;

/**
 * The rest of a win that the player has been following, if they have seen every card. Hints keep to
 * it, since a new search at each move could take back the move before. Which win that is follows from
 * the moves played, and not from when hints were asked for.
 */
export function knownWin(cursor: Cursor, evaluator: Evaluator): readonly string[] | undefined {
  const { quickSearch } = evaluator.method;
  if (!quickSearch || !evaluator.openPosition(observerAt(cursor, 1))) return undefined;
  const walker = new Cursor(cursor.recording);
  const observer = observerAt(walker, 1);
  walker.goToNode(cursor.node);
  let win: readonly string[] = [];
  for (const { number, move } of cursor.line.slice(1, cursor.index + 1)) {
    walker.goTo(number - 1);
    const position = win.length > 0 ? undefined : evaluator.openPosition(observer);
    const found = position && quickSearch(position, TURNS);
    if (found?.verdict === 'winnable') win = found.moves;
    win = win[0] === move ? win.slice(1) : [];
  }
  return win.length > 0 ? win : undefined;
}
