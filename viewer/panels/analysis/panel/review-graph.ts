import type { Decision } from '../../../../src/analysis/fair/decision.js';
import { formatValue, VALUE_NAMES } from '../../../../src/analysis/fair/fair-wording.js';
import { at } from '../../../../src/core/at.js';
import { capitalized } from '../../../../src/core/text/words.js';
import type { Position } from '../../../../src/engine/position.js';
import type { MoveNode } from '../../../../src/replay/move-tree.js';
import type { ValueGraph } from '../../../elements/shared/host.js';

/** Each unit's graph spans at least this, so that small wobbles look small. */
const LEAST_SPANS = { win: [0, 1], stake: [-1, 1], points: [0, 10] };

/** The decisions valued so far, drawn so that higher is better even where a low score wins. */
export function reviewGraph(
  position: Position,
  line: readonly MoveNode[],
  decisions: readonly Decision[],
): ValueGraph {
  const {
    payoff: { unit },
    lowestWins,
  } = position.type;
  const valued = decisions.filter((decision) => decision.basis !== 'unknown');
  const values = [
    ...LEAST_SPANS[unit],
    ...valued.flatMap(({ value, bestValue }) => [value, bestValue ?? value]),
  ];
  const [least, most] = [Math.floor(Math.min(...values)), Math.ceil(Math.max(...values))];
  const [worst, best] = lowestWins ? [most, least] : [least, most];
  const heightOf = (value: number): number =>
    Math.max(0, Math.min(1, (value - worst) / (best - worst)));
  const endOf = (value: number): string =>
    unit === 'win' ? formatValue(unit, value) : String(value);
  return {
    title: capitalized(VALUE_NAMES[unit]),
    ends: [endOf(worst), endOf(best)],
    line,
    points: valued.map(({ number, value, interval, bestValue, isMistake }) => ({
      node: at(line, number),
      height: heightOf(value),
      range: [heightOf(interval[0]), heightOf(interval[1])],
      missed: isMistake ? heightOf(bestValue ?? value) : undefined,
      label: formatValue(unit, value),
    })),
  };
}
