import { writeWinningLine } from '../../../../src/analysis/review/review-notes.js';
import { hidesCards } from '../../../../src/analysis/solve/hides-cards.js';
import { formatCounted } from '../../../../src/analysis/stats/figures.js';
import { lineReplay } from '../../../../src/analysis/workers/task-runner.js';
import type { Solution } from '../../../../src/game/fast-path.js';
import { type Answer, gameOver, type Inquiry, noteHelp, watchLine } from './inquiry.js';

const howFound = (usedHiddenCards: boolean): string =>
  usedHiddenCards ? 'The solver looked at the hidden cards.' : 'No hidden card was used.';

/** What to say when the solver has no win to offer. */
function noWin(inquiry: Inquiry, verdict: Solution['verdict']): Answer {
  if (verdict === 'unknown') {
    const detail = 'It found no win, and no proof that there is none.';
    return { tone: 'plain', text: 'The search ran out.', detail, choices: [inquiry.searchLonger] };
  }
  noteHelp(inquiry);
  const detail = howFound(hidesCards(inquiry.cursor.position));
  return { tone: 'bad', text: 'No line of play wins from here.', detail };
}

export async function ask(inquiry: Inquiry): Promise<Answer> {
  const { host, cursor, worker, limits, signal } = inquiry;
  const over = gameOver(cursor);
  if (over) return over;
  const input = { line: lineReplay(cursor, cursor.index), limits };
  const solution = await worker.run('solve', input, signal);
  if (solution.verdict !== 'winnable') return noWin(inquiry, solution.verdict);
  noteHelp(inquiry);
  const watch = (): void => {
    const { node } = cursor;
    watchLine(inquiry, writeWinningLine(cursor, node, solution.moves), node.number);
  };
  return {
    tone: 'good',
    text: `Yes. Here is a win in ${formatCounted(solution.moves.length, 'move')}.`,
    detail: howFound(hidesCards(cursor.position)),
    choices: [
      { label: 'Watch the solution', choose: watch },
      { label: 'Show its first move', choose: () => (host.hint = solution.moves[0]) },
    ],
  };
}
