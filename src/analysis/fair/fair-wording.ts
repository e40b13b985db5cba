import { pileOf } from '../../core/cards/pile.js';
import { counted } from '../../core/text/words.js';
import type { Position } from '../../engine/position.js';
import type { Interval } from '../stats/interval.js';
import type { Decision, FairReview } from './fair-review.js';
import type { ValuedMove } from './values.js';

/** What the values of a game are. */
export type Measure = 'chance' | 'gain' | 'score';

export function measureOf({ game, view }: Position): Measure {
  if (!game.seats?.scores) return 'chance';
  return 'wagered' in game.stats(view) ? 'gain' : 'score';
}

const PROSPECTS: Readonly<Record<Measure, string>> = {
  chance: 'chance of winning',
  gain: 'expected gain',
  score: 'expected score',
};

export const MEASURE_NAMES: Readonly<Record<Measure, string>> = {
  chance: PROSPECTS.chance,
  gain: `${PROSPECTS.gain}, as a share of the bet`,
  score: `${PROSPECTS.score} after the hand`,
};

/** `37%`, `-0.5097`, `12.4`. */
export function formatValue(measure: Measure, value: number): string {
  if (measure === 'chance') return `${Math.round(100 * value)}%`;
  return value.toFixed(measure === 'gain' ? 4 : 1);
}

/** `31% to 43%`. It is empty for a value that is exact. */
export const formatRange = (measure: Measure, [low, high]: Interval): string =>
  low === high ? '' : `${formatValue(measure, low)} to ${formatValue(measure, high)}`;

/** Leaves out a move that only takes the same card to another empty pile of a kind, for the same value. */
export function withoutRepeats(position: Position, moves: readonly ValuedMove[]): ValuedMove[] {
  const listed = new Set<string>();
  return moves.filter(({ move, value }) => {
    const gesture = position.legalMoves().find(({ text }) => text === move)?.gesture;
    if (gesture?.kind !== 'carry' || pileOf(position.view, gesture.to).length > 0) return true;
    const kind = JSON.stringify([gesture.card, gesture.to.replace(/\d+$/, ''), value]);
    return !listed.has(kind) && listed.add(kind);
  });
}

/** What a ranking of moves, best first, cannot be trusted to say, if anything. */
export function describeDoubt(measure: Measure, moves: readonly ValuedMove[]): string | undefined {
  const [best] = moves;
  if (!best) return undefined;
  if (measure === 'chance' && best.value === 0) return 'No win was found after any move.';
  const [low, high] = best.interval;
  const close = moves.filter(({ value }) => low < value && value < high).length;
  if (close < 2) return undefined;
  return `${close === moves.length ? 'These' : `The first ${close}`} are too close to call.`;
}

export const describeMistake = (measure: Measure, { best, bestValue, value }: Decision): string =>
  `Better was “${best}”: ${formatValue(measure, bestValue)} against ${formatValue(measure, value)}.`;

/** Changes of a chance can add up to more than 100, so they are not written as a share. */
const formatTotal = (measure: Measure, total: number): string =>
  measure === 'chance'
    ? counted(Math.round(100 * total), 'percentage point')
    : formatValue(measure, total);

/** A sentence that parts what a seat's decisions cost from what the cards gave. */
export function describeFairReview(measure: Measure, { moves, cost, luck }: FairReview): string {
  const mistakes = moves.filter(({ isMistake }) => isMistake).length;
  const decisions =
    mistakes === 0
      ? 'No move was clearly a mistake'
      : `${counted(mistakes, 'mistake')} cost ${formatTotal(measure, cost)}`;
  const effect = `${luck < 0 ? 'worsened' : 'improved'} the ${PROSPECTS[measure]}`;
  return `${decisions}. Luck ${effect} by ${formatTotal(measure, Math.abs(luck))}.`;
}
