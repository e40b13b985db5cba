import {
  describeDoubt,
  formatRange,
  formatValue,
  VALUE_NAMES,
  withoutRepeats,
} from '../../../../src/analysis/fair/fair-wording.js';
import { lineReplay } from '../../../../src/analysis/workers/task-runner.js';
import { type Answer, gameOver, type Inquiry, noteHelp } from './inquiry.js';
import { instructionFor } from './move-words.js';

const MOST_RANKED = 5;

export async function ask(inquiry: Inquiry): Promise<Answer> {
  const { host, cursor, worker, signal } = inquiry;
  const { position, index } = cursor;
  const over = gameOver(cursor);
  if (over) return over;
  if (position.standing.turn !== host.seat)
    return { tone: 'plain', text: 'Another seat is to move.' };
  const input = { line: lineReplay(cursor, index), seat: host.seat };
  const { move, moves } = await worker.run('fairHint', input, signal);
  if (move === undefined) return { tone: 'plain', text: 'There is no move to make.' };
  noteHelp(inquiry);
  host.hint = move;
  const { unit } = position.type.payoff;
  const listed = withoutRepeats(position, moves).slice(0, MOST_RANKED);
  return {
    tone: 'plain',
    text: `${instructionFor(position, move)}.`,
    detail: `Seeing no hidden card, the ${VALUE_NAMES[unit]}:`,
    caveat: describeDoubt(unit, listed),
    ranking: listed.map((each) => ({
      label: instructionFor(position, each.move),
      choose: () => (host.hint = each.move),
      value: formatValue(unit, each.value),
      range: formatRange(unit, each.interval),
    })),
  };
}
