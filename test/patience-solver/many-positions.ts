// The machine takes a hundred times as long over a move as the compact board, so the board is asked
// first whether a game is too large to search through the machine.
import { LegalMoves } from '../../machines/patience/fast/moves/legal-moves.js';
import { MoveList } from '../../machines/patience/fast/moves/move-list.js';
import { addRemovals } from '../../machines/patience/fast/moves/removals.js';
import { Board } from '../../machines/patience/fast/position/board.js';
import { NO_COSTS, Stacks } from '../../machines/patience/fast/position/stacks.js';
import { withoutHomeOrder } from '../../machines/patience/fast/rules/rulebook.js';
import { NO_LIMIT, WorkMeter } from '../../machines/patience/fast/work-meter.js';

/** The legal moves, but for those from the stock to a cell. */
function movesOf(board, legal) {
  const moves = new MoveList();
  legal.find();
  if (legal.draw !== undefined) moves.add(legal.draw);
  if (board.book.byRemoval) addRemovals(board, legal, moves);
  for (let index = 0; index < legal.count; index++) {
    const { move, homes, builds, spaces } = legal.lift(index);
    moves.addEach(move, board.book.firstFoundation, homes);
    moves.addEach(move, 0, builds | spaces);
  }
  for (let pile = 0; pile < board.book.firstFoundation; pile++) {
    const top = legal.startOf(pile);
    if (top < legal.startOf(pile + 1))
      moves.addEach(legal.lift(top).move, board.book.firstCell, legal.targets.cells);
  }
  return Array.from({ length: moves.length }, (_, index) => moves.at(index));
}

/** Whether more than this many positions can certainly be reached. It counts fewer than there are. */
export function reachesMoreThan(most, { game, setup, context }) {
  const solving = game.fastPath.rulebook(setup, context.base);
  if (solving.plan.table.tableau.grid) return false;
  const book = { ...withoutHomeOrder(solving), drawsAreMoves: true };
  const board = new Board(book, new Stacks(book, NO_COSTS, new WorkMeter(NO_LIMIT)));
  const legal = new LegalMoves(board);
  const { stacks, stock } = board;
  // The board's own key would ignore the order of the piles.
  const keyOf = () =>
    book.names.reduce(
      (key, _, pile) => (Math.imul(key, 1_000_003) + stacks.keyLow(board.stack(pile))) | 0,
      board.keyHigh + stock.turned,
    );
  board.read(context);
  const states = new Map([[keyOf(), board.state.slice()]]);
  for (const state of states.values()) {
    if (states.size > most) return true;
    board.state.set(state);
    for (const move of board.isWon ? [] : movesOf(board, legal)) {
      board.state.set(state);
      board.step(move);
      if (!states.has(keyOf())) states.set(keyOf(), board.state.slice());
    }
  }
  return false;
}
