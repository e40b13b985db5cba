import { writeReview, writeWinningLine } from '../../../../src/analysis/review/review-notes.js';
import { hidesCards } from '../../../../src/analysis/solve/hides-cards.js';
import { describePlace, describeReview } from '../../../../src/analysis/review/review-wording.js';
import { lineReplay } from '../../../../src/analysis/workers/task-runner.js';
import { at } from '../../../../src/core/at.js';
import type { Cursor } from '../../../../src/replay/cursor.js';
import { isOnMainLine, lineFrom, type MoveNode } from '../../../../src/replay/move-tree.js';
import { type Answer, type Choice, type Inquiry, noteHelp, visit, watchLine } from './inquiry.js';
import { reviewMarks } from './marks.js';

const TONES = {
  found: 'bad',
  'still-winnable': 'good',
  'never-winnable': 'plain',
  unknown: 'plain',
} as const;

/** The cursor's line, unless that is a side line that wins: then it is the game that wants a review. */
function lineToReview({ recording, line, length }: Cursor): readonly MoveNode[] {
  const wins = recording.positionAt(at(line, length)).outcome === 'won';
  return wins ? recording.mainLine() : [...line];
}

/** Whether a winning line's sentences would name cards that the player has yet to turn up. */
function wouldSpoil({ host, cursor }: Inquiry, end: MoveNode): boolean {
  const position = cursor.recording.positionAt(end);
  return !host.reveal && position.outcome === 'playing' && hidesCards(position);
}

export async function ask(inquiry: Inquiry): Promise<Answer> {
  const { host, cursor, worker, limits, signal } = inquiry;
  const line = lineToReview(cursor);
  const end = at(line, line.length - 1);
  inquiry.cover(line);
  const input = { line: lineReplay({ recording: cursor.recording, line }), limits };
  // Count it as help now: the marks on the scrubber give answers away before the review ends.
  noteHelp(inquiry);
  const review = await worker.run('review', input, signal, ({ known, position }) => {
    host.marks = reviewMarks(line, known);
    inquiry.report(`Searching ${describePlace(position)}…`);
  });
  host.marks = reviewMarks(line, review);
  const written = wouldSpoil(inquiry, end) ? { ...review, winningLine: [] } : review;
  const sideLine = writeReview(cursor, written, line);
  if (sideLine) inquiry.cover(lineFrom(sideLine));

  const choices: Choice[] = [];
  const losing = line[review.losingMove ?? -1];
  if (losing) choices.push({ label: 'Go to the losing move', choose: () => visit(cursor, losing) });
  const fork = line[review.lastWinnable ?? -1];
  if (fork && review.winningLine.length > 0) {
    const watch = (): void => {
      const first = writeWinningLine(cursor, fork, review.winningLine);
      inquiry.cover(lineFrom(first));
      watchLine(inquiry, first, fork.number);
    };
    choices.push({ label: 'Watch the win', choose: watch });
  }
  if (review.status === 'unknown') choices.push(inquiry.searchLonger);
  const added = sideLine && `A winning side line starts at move ${sideLine.number}.`;
  const [text, caveat] = describeReview(review);
  const scope = !isOnMainLine(end) && 'This is about the side line on show.';
  const hindsight = losing && 'It is judged with every card known.';
  const detail = [scope, caveat, hindsight, added].filter(Boolean).join(' ');
  return { tone: TONES[review.status], text, detail, choices };
}
