import type { Advice, FairHint } from '../../../../src/analysis/fair/fair-hint.js';
import {
  BOUNDS_NOTE,
  describeDoubt,
  formatRange,
  formatValue,
  formatWorth,
  VALUE_NAMES,
  withoutRepeats,
} from '../../../../src/analysis/fair/fair-wording.js';
import { lineReplay } from '../../../../src/analysis/workers/task-runner.js';
import type { Payoff } from '../../../../src/game/game-type.js';
import { type Answer, gameOver, type Inquiry, noteHelp, type Ranked } from './inquiry.js';

const MOST_RANKED = 5;

/** How sure a move's value is: its ceiling, its proof or its interval. */
function certaintyOf(unit: Payoff['unit'], { basis, ceiling, interval }: Advice): string {
  if (ceiling !== undefined) return `at most ${formatValue(unit, ceiling)}`;
  return basis === 'proved' && unit === 'win' ? 'proved' : formatRange(unit, interval);
}

function answerOf({ host, cursor: { position } }: Inquiry, { moves }: FairHint): Answer {
  const { unit } = position.type.payoff;
  const listed = withoutRepeats(position, moves).slice(0, MOST_RANKED);
  const [best] = listed;
  if (!best) return { tone: 'plain', text: 'There is no move to make.' };
  const rank = (advice: Advice): Ranked => ({
    label: advice.sentence,
    reason: advice.reason ?? undefined,
    choose: () => (host.hint = advice.move),
    value: formatWorth(unit, advice),
    certainty: certaintyOf(unit, advice),
    bounds: advice.ceiling === undefined ? undefined : [advice.value, advice.ceiling],
  });
  const ranking = listed.map(rank);
  const notes = [
    position.type.seats > 1 && 'The order goes by the margin over the others.',
    describeDoubt(unit, listed),
    ranking.some(({ bounds }) => bounds) && BOUNDS_NOTE,
  ];
  return {
    tone: 'plain',
    text: `${best.sentence}.`,
    detail: `Seeing no hidden card, the ${VALUE_NAMES[unit]}:`,
    caveat: notes.filter(Boolean).join(' '),
    ranking,
  };
}

export async function ask(inquiry: Inquiry): Promise<Answer> {
  const { host, cursor, worker, signal } = inquiry;
  const over = gameOver(cursor);
  if (over) return over;
  if (cursor.position.standing.turn !== host.seat)
    return { tone: 'plain', text: 'Another seat is to move.' };

  let advised: string | undefined;
  const advise = (hint: FairHint): Answer => {
    if (advised === undefined && hint.move !== undefined) noteHelp(inquiry);
    // A better answer must not take away another move that the player has chosen to look at.
    if (advised === undefined || host.hint === advised) host.hint = hint.move;
    advised = hint.move;
    return answerOf(inquiry, hint);
  };
  const input = { line: lineReplay(cursor, cursor.index), seat: host.seat, isProgressive: true };
  const improve = (soFar: FairHint): void => inquiry.report('Looking further…', advise(soFar));
  return advise(await worker.run('fairHint', input, signal, improve));
}
