import { formatCounted } from '../../../../src/analysis/stats/figures.js';
import { lineReplay } from '../../../../src/analysis/workers/task-runner.js';
import { type Answer, type Inquiry, noteHelp, tour } from './inquiry.js';
import { departureMarks } from './marks.js';

/** For a game in which a strategy is held to be correct. */
export async function ask(inquiry: Inquiry): Promise<Answer> {
  const { host, cursor, worker, signal } = inquiry;
  const strategy = cursor.recording.game.standard?.strategy ?? '';
  const line = [...cursor.line];
  const departures = await worker.run('departures', { line: lineReplay(cursor) }, signal);
  noteHelp(inquiry);
  const marks = departureMarks(line, strategy, departures);
  host.marks = marks;
  if (marks.length === 0)
    return { tone: 'good', text: `Every decision followed the ${strategy} strategy.` };
  return {
    tone: 'bad',
    text: `${formatCounted(marks.length, 'departure')} from the ${strategy} strategy.`,
    detail: 'They are marked along the scrubber and in the move list.',
    choices: [tour(cursor, marks)],
  };
}
