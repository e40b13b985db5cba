import { bestOf } from '../../core/lists.js';
import type { Evaluation } from '../evaluator/evaluation.js';

/** A remark is a reason once it holds in this much more of a move's guesses than of another move's. */
const TELLING_SHARE = 0.25;

function howOften(share: number): string {
  const fifths = Math.round(5 * share);
  if (fifths === 5) return share === 1 ? 'in every guess' : 'in nearly every guess';
  return `in ${fifths} ${fifths === 1 ? 'guess' : 'guesses'} of 5`;
}

/** What most sets a move's playouts apart from the other moves'. */
export function remarkOn({ remarks }: Evaluation, all: readonly Evaluation[]): string | null {
  const excess = ([remark, share]: [string, number]): number =>
    share - Math.min(...all.map((other) => other.remarks?.get(remark) ?? 0));
  const telling = [...(remarks ?? [])].filter((each) => excess(each) >= TELLING_SHARE);
  if (telling.length === 0) return null;
  const [remark, share] = bestOf(telling, excess);
  return `${remark} ${howOften(share)}`;
}
