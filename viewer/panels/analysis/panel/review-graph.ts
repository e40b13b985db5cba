import type { Decision } from '../../../../src/analysis/fair/decision.js';
import {
  formatValue,
  formatWorth,
  VALUE_NAMES,
} from '../../../../src/analysis/fair/fair-wording.js';
import { at } from '../../../../src/core/at.js';
import { once } from '../../../../src/core/once.js';
import { capitalized } from '../../../../src/core/text/words.js';
import type { MoveNode } from '../../../../src/replay/move-tree.js';
import type { Recording } from '../../../../src/replay/recording.js';
import type { ValueGraph } from '../../../elements/shared/host.js';

/** Each unit's graph spans at least this, so that small wobbles look small. */
const LEAST_SPANS = { win: [0, 1], stake: [-1, 1], points: [0, 10] };

/** A forced move is not valued either, but leaves nothing in doubt. The graph asks again as it grows. */
const hadChoiceIn = once((recording: Recording) =>
  once(
    ({ parent = recording.root }: MoveNode) => recording.positionAt(parent).legalMoves().length > 1,
  ),
);

/** The decisions valued so far, drawn so that higher is better even where a low score wins. */
export function reviewGraph(
  recording: Recording,
  line: readonly MoveNode[],
  decisions: readonly Decision[],
): ValueGraph {
  const {
    payoff: { unit },
    lowestWins,
  } = recording.positionAt(recording.root).type;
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
    points: valued.map((decision) => {
      const { number, value, interval, ceiling, bestValue, isMistake } = decision;
      const [low, high] = ceiling === undefined ? interval : [value, ceiling];
      const most = ceiling === undefined ? '' : `, at most ${formatValue(unit, ceiling)}`;
      return {
        node: at(line, number),
        height: heightOf(value),
        range: [heightOf(low), heightOf(high)],
        missed: isMistake ? heightOf(bestValue ?? value) : undefined,
        label: formatWorth(unit, decision) + most,
      };
    }),
    unknown: decisions
      .filter(({ basis }) => basis === 'unknown')
      .map(({ number }) => at(line, number))
      .filter(hadChoiceIn(recording)),
  };
}
