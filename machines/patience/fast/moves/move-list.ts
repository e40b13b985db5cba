import { fastAccessors } from '../../../../src/core/at.js';
import { packMove } from '../position/move.js';
import { lowestBit } from '../rules/bit-sets.js';

const { numberAt } = fastAccessors;

/** A list of moves that is emptied and filled again for each position, so that it makes no garbage. */
export class MoveList {
  length = 0;
  readonly #moves: number[] = [];

  at(index: number): number {
    return numberAt(this.#moves, index);
  }

  add(move: number): void {
    this.#moves[this.length++] = move;
  }

  /** Adds a move once for each pile of the set `targets`, whose bit 0 is pile `first`. */
  addEach(move: number, first: number, targets: number): void {
    for (let rest = targets; rest !== 0; rest &= rest - 1)
      this.add(move | packMove(0, 0, first + lowestBit(rest), 0));
  }
}
