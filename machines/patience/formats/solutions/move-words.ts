import type { Plan } from '../../plan.js';
import { HOME, notAMove, type Route, type Row, type WrittenMove } from './written-move.js';

/** `h` is the foundation, so the eighth cell is `i`; or `k`, to Freecell Solver. */
const CELL_LETTERS = ['abcdefgi', 'abcdefgklmn'];

const MOVE = /^([\da-gik-n]\d?[\da-ik-n]\d?)(?:v([\da-f]{1,2}))?$/;

function pileCalled({ tableau, cells }: Plan, name: string): string | undefined {
  if (name === 'h') return HOME;
  if (/^[1-9]$/.test(name)) return `t${name}`;
  // Freecell Solver writes the tenth pile as 0 when a whole suit leaves it.
  if (/^(0|[1-9]\d)$/.test(name)) return tableau[(Number(name) || 10) - 1];
  const index = Math.max(...CELL_LETTERS.map((letters) => letters.indexOf(name)));
  if (name.length !== 1 || index < 0) return undefined;
  return name <= 'i' ? `c${index + 1}` : cells[index];
}

/** Each way to cut a word into a source and a destination. */
function routesOf(plan: Plan, word: string): Route[] {
  const [, piles = ''] = MOVE.exec(word) ?? [];
  return [1, 2].flatMap((cut) => {
    const from = pileCalled(plan, piles.slice(0, cut));
    const to = piles.slice(cut) === '0' ? undefined : pileCalled(plan, piles.slice(cut));
    return from && to ? { from, to } : [];
  });
}

export const isMoveWord = (plan: Plan, word: string): boolean =>
  MOVE.test(word) && routesOf(plan, word).length > 0;

/** A row that starts like a move with a slip in it, or in another notation: `5x`, `5-a`, `then 56`. */
const NEAR_MOVE =
  /^(then |next |finally |and )?([1-9]\S|\S[1-9]|\d+|\w\w? ?(-|->|→|>| to ) ?\w\w?|\d \w)(v\S*|[.):])?( |$)|^([a-i].|.[a-i])$/;

/** Whether a row may be standard notation. A title may have a number or a short word that is a move. */
export function looksLikeMoveWords(plan: Plan, { text }: Row): boolean {
  const isSure = (word: string, index: number): boolean =>
    (index === 0 || /\d[a-n]|[a-n]\d/.test(word)) && isMoveWord(plan, word);
  return NEAR_MOVE.test(text) || text.split(/[ .:()]+/).some(isSure);
}

/** Reads one word of standard FreeCell notation. */
export function readMoveWord(plan: Plan, word: string, line: number): WrittenMove {
  const routes = routesOf(plan, word);
  const count = MOVE.exec(word)?.[2];
  if (routes.length > 0)
    return { text: word, line, routes, count: count ? parseInt(count, 16) : undefined };
  throw notAMove(
    { line, text: word },
    `write a source and a destination: 1–${plan.tableau.length} for piles, a–d for cells, h for home`,
  );
}
