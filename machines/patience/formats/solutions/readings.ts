import type { Card } from '../../../../src/core/cards/card.js';
import { pileOf, topOf } from '../../../../src/core/cards/pile.js';
import { limits } from '../../../../src/core/limits.js';
import type { Position } from '../../../../src/engine/position.js';
import { positionKey } from '../../../../src/engine/position-key.js';
import { isEmpty } from '../../model.js';
import type { Plan } from '../../plan.js';
import { mixedRunMoves } from './mixed-runs.js';
import { HOME, type Route, type WrittenMove } from './written-move.js';

/** When the program that wrote a solution made safe foundation moves without writing them. */
export interface Convention {
  readonly atStart: boolean;
  readonly afterEach: boolean;
  readonly atEnd: boolean;
}

/** The counts to try, likeliest first, for a move to an empty pile that gives none. */
export type Counts = (plan: Plan, position: Position, from: string) => readonly number[];

/** One way to read a solution, as far as it has got. Readings share the moves that they agree on. */
export interface Reading {
  readonly position: Position;
  readonly last?: { readonly move: string; readonly before: Reading };
  /** How many moves have been tried, by all the readings of the solution. */
  readonly tally: { tries: number };
}

/** The readings under which a whole solution is legal; or else its first move that none allows. */
export type Readings =
  { readonly legal: readonly Reading[] } | { readonly refused: number; readonly reason: string };

/** A wrong reading soon meets a refused move, so few are ever alive at once. */
const MOST_READINGS = 200;

export const oneCard: Counts = () => [1];

/** People mean the run, as far as the free cells can carry it. Their programs differ, so the rest follow. */
export const anyRun: Counts = (plan, { context }, from) => {
  const carried = plan.cells.filter((name) => isEmpty(context, name)).length + 1;
  const counts = pileOf(context, from).map((_, index) => index + 1);
  return [...counts.slice(0, carried).reverse(), ...counts.slice(carried)];
};

export function movesOf(reading: Reading): string[] {
  const moves: string[] = [];
  for (let { last } = reading; last; { last } = last.before) moves.push(last.move);
  return moves.reverse();
}

/** The reading after a move, or the reason why the move is refused. */
function play(before: Reading, move: string): Reading | string {
  before.tally.tries++;
  const tried = before.position.try(move);
  if (!tried.accepted) return tried.refusal.reason;
  return { ...before, position: tried.position, last: { move: tried.text, before } };
}

const isReading = (tried: Reading | string): tried is Reading => typeof tried !== 'string';

/** Microsoft's rule: an ace or a two, or a card with both lower cards of the other colour home. */
function isSafeToSendHome(plan: Plan, { context }: Position, card: Card): boolean {
  const covering = plan.foundations.filter((name) => {
    const top = topOf(context, name);
    return top && top.color !== card.color && top.rank >= card.rank - 1;
  });
  return card.rank <= 2 || covering.length >= 2;
}

function sendSafeCardsHome(plan: Plan, reading: Reading): Reading {
  for (const name of [...plan.tableau, ...plan.cells]) {
    const card = topOf(reading.position.context, name);
    if (!card || !isSafeToSendHome(plan, reading.position, card)) continue;
    const tried = play(reading, `move ${name} ${HOME}`);
    if (isReading(tried)) return sendSafeCardsHome(plan, tried);
  }
  return reading;
}

function follow(
  plan: Plan,
  reading: Reading,
  { routes, count, verb }: WrittenMove,
  counts: Counts,
): (Reading | string)[] {
  if (verb) return [play(reading, verb)];
  const { position } = reading;
  const along = ({ from, to }: Route): (Reading | string)[] => {
    // A whole suit has already left by itself.
    if (to === HOME && plan.table.foundations.wholeSuits) return [reading];
    const isOpen =
      count === undefined && plan.tableau.includes(to) && isEmpty(position.context, to);
    const tries = isOpen && plan.roles.has(from) ? counts(plan, position, from) : [];
    return (tries.length > 0 ? tries : [count]).map((each) => {
      const moves = mixedRunMoves(plan, position.context, { from, to }, each);
      return (moves ?? [`move ${from} ${to} ${each ?? ''}`]).reduce<Reading | string>(
        (before, move) => (isReading(before) ? play(before, move) : before),
        reading,
      );
    });
  };
  return routes.flatMap(along);
}

function distinct(readings: readonly Reading[]): readonly Reading[] {
  if (readings.length === 1) return readings;
  const byKey = new Map<string, Reading>();
  for (const reading of readings) {
    const key = positionKey(reading.position);
    if (!byKey.has(key)) byKey.set(key, reading);
  }
  return [...byKey.values()].slice(0, MOST_READINGS);
}

/** Follows every reading of a solution under one convention, likeliest first, while tries are left. */
export function readingsOf(
  plan: Plan,
  solution: readonly WrittenMove[],
  start: Reading,
  { atStart, afterEach, atEnd }: Convention,
  counts: Counts,
): Readings | undefined {
  const tidied = (readings: readonly Reading[], isDue: boolean): readonly Reading[] =>
    isDue ? readings.map((reading) => sendSafeCardsHome(plan, reading)) : readings;
  let readings = tidied([start], atStart);
  for (const [index, move] of solution.entries()) {
    if (start.tally.tries > limits.solutionTries) return undefined;
    const tries = readings.flatMap((reading) => follow(plan, reading, move, counts));
    const [first] = tries;
    if (typeof first === 'string' && !tries.some(isReading))
      return { refused: index, reason: first };
    readings = distinct(tidied(tries.filter(isReading), afterEach));
  }
  return { legal: tidied(readings, atEnd) };
}
