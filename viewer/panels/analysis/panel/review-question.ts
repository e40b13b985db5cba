import type { Decision } from '../../../../src/analysis/fair/decision.js';
import { type FairReview, movesOf } from '../../../../src/analysis/fair/fair-review.js';
import { BOUNDS_NOTE, describeFairReview } from '../../../../src/analysis/fair/fair-wording.js';
import { writeFairReview } from '../../../../src/analysis/review/review-notes.js';
import { formatCounted } from '../../../../src/analysis/stats/figures.js';
import { fairReviewOnJobs } from '../../../../src/analysis/workers/review-jobs.js';
import { at, lastOf } from '../../../../src/core/at.js';
import { cardCode } from '../../../../src/core/cards/card-text.js';
import { type Card, isKnown } from '../../../../src/core/cards/card.js';
import { capitalized } from '../../../../src/core/text/words.js';
import type { Position } from '../../../../src/engine/position.js';
import { isOnMainLine, type MoveNode } from '../../../../src/replay/move-tree.js';
import { makeWorkers } from '../workers.js';
import { type Answer, type Inquiry, noteHelp, type Ranked, tour, visit } from './inquiry.js';
import { mistakeMarks } from './marks.js';
import { reviewGraph } from './review-graph.js';

const MOST_LISTED = 5;

/** Whether a mistake's better move would turn up a card that the player of a live game has yet to see. */
function spoiler(
  { host, cursor: { recording } }: Inquiry,
  line: readonly MoveNode[],
): (mistake: Decision) => boolean {
  if (host.reveal || recording.positionAt(lastOf(line)).outcome !== 'playing') return () => false;
  const cardsIn = (position: Position): Card[] =>
    Object.values(position.forSeat(host.seat).view.piles).flat().filter(isKnown);
  const seen = new Set(
    line.flatMap((node) => cardsIn(recording.positionAt(node)).map(({ key }) => key)),
  );
  return ({ number, best }) => {
    const before = recording.positionAt(at(line, number - 1));
    const tried = before.try(best);
    const onShow = new Set(cardsIn(before).map(cardCode));
    return (
      !tried.accepted ||
      cardsIn(tried.position).some((card) => !seen.has(card.key) && !onShow.has(cardCode(card)))
    );
  };
}

/** The errors that gave away most, the worst first. */
function worstErrors(
  { cursor }: Inquiry,
  line: readonly MoveNode[],
  { moves }: FairReview,
): Ranked[] {
  return moves
    .filter(({ isMistake }) => isMistake)
    .sort((a, b) => (b.loss ?? 0) - (a.loss ?? 0))
    .slice(0, MOST_LISTED)
    .map(({ number, sentence, bestSentence, grade }) => ({
      label: `${number}. ${sentence}`,
      reason: `Better: ${bestSentence}`,
      value: capitalized(grade ?? ''),
      choose: () => visit(cursor, at(line, number)),
    }));
}

export async function ask(inquiry: Inquiry): Promise<Answer> {
  const { host, cursor, signal } = inquiry;
  const { seat } = host;
  const line = [...cursor.line];
  const count = movesOf(line, seat).length;
  if (count === 0) return { tone: 'plain', text: 'There is no move to review yet.' };
  const show = ({ moves }: FairReview): void => {
    host.graph = reviewGraph(cursor.recording, line, moves);
    host.marks = mistakeMarks(line, moves);
    inquiry.report(`${moves.length} of ${formatCounted(count, 'move')} judged…`);
  };
  // Count it as help now: the graph gives answers away before the review ends.
  noteHelp(inquiry);
  const workers = makeWorkers(Math.min(count, navigator.hardwareConcurrency));
  const reviewed = { recording: cursor.recording, line };
  const review = await fairReviewOnJobs(reviewed, { seat }, workers, signal, show);
  // A review that was stopped says how far it got, and leaves the game as it was.
  if (!signal.aborted) {
    const spoils = spoiler(inquiry, line);
    writeFairReview(cursor, review, line, (mistake) => !spoils(mistake));
    inquiry.cover(line.flatMap(({ children }) => children));
  }

  const marks = mistakeMarks(line, review.moves);
  const scope = isOnMainLine(lastOf(line)) ? '' : 'This is about the side line on show. ';
  const unknown = host.graph?.unknown?.length ?? 0;
  const doubt = unknown > 0 ? ` ${formatCounted(unknown, 'move')} could not be valued.` : '';
  return {
    tone: marks.length > 0 ? 'bad' : review.complete && unknown === 0 ? 'good' : 'plain',
    text: describeFairReview(review),
    detail: `${scope}Each move is judged by what its player had seen.${doubt}`,
    ranking: worstErrors(inquiry, line, review),
    caveat: review.moves.some(({ ceiling }) => ceiling !== undefined) ? BOUNDS_NOTE : undefined,
    choices: marks.length > 1 ? [tour(cursor, marks)] : [],
  };
}
