import { type PatienceMove, STOCK, WASTE } from '../../model.js';
import {
  ALONE,
  CARRY,
  DEAL,
  FLIP,
  packMove,
  REDEAL,
  REMOVE,
  REMOVE_DRAWN,
  TAKE,
  WITH_NEXT,
} from './move.js';
import type { Piles } from './piles.js';

/** One of the machine's legal moves, in its recorded spelling, as the board's. The game must not reshuffle. */
export function readMove({ book: { names }, stock }: Piles, move: PatienceMove): number {
  const fromStock = (kind: number, from: string, to: number): number => {
    const place = stock.turned + Number(from === STOCK);
    return packMove(kind, place, to, stock.indexAt(place));
  };
  switch (move.type) {
    case 'draw':
      return packMove(DEAL, 0, 0, 0);
    case 'redeal':
      return packMove(REDEAL, 0, 0, 0);
    case 'flip':
      return packMove(FLIP, names.indexOf(move.pile), 0, 0);
    case 'move': {
      const [from, to] = [names.indexOf(move.from), names.indexOf(move.to)];
      return from < 0 ? fromStock(TAKE, move.from, to) : packMove(CARRY, from, to, move.count ?? 1);
    }
    case 'remove': {
      const { pile, other = pile } = move;
      if (names.includes(pile))
        return packMove(REMOVE, names.indexOf(pile), names.indexOf(other), 0);
      if (other === pile) return fromStock(REMOVE_DRAWN, pile, ALONE);
      if (other === WASTE) return fromStock(REMOVE_DRAWN, WASTE, WITH_NEXT);
      return fromStock(REMOVE_DRAWN, pile, names.indexOf(other));
    }
  }
}
