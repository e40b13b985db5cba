import { isRecord } from '../../src/core/records.js';
import type { Parts } from '../../src/engine/checks/parts.js';
import type { HandScore } from './model.js';

/** The parts that a match and a trick-taking game both need. */
export const SCORED_PARTS: Parts['required'] = {
  target: ['number', 'the score that ends the match, such as 100'],
  rulesText: ['function', '() => ["The rules, a paragraph each."]'],
  score: ['function', '(context) => ({ points: [3, 0], note: "Seat 1 goes out" })'],
};

export const MATCH_PARTS: Parts = {
  of: 'a match',
  required: {
    seats: ['function', '(options) => 2'],
    ...SCORED_PARTS,
    deal: ['function', '(cards, { first }) => ({ piles: { … }, turn: first })'],
    guards: ['function', '() => ({ canPlay: rule(…) })'],
    actions: ['function', '() => ({ playCard(draft) { … } })'],
    chart: ['object', '{ initial: "playing", states: { … } }'],
    middle: ['function', '(view) => ({ piles: stockAndDiscards() })'],
    describe: ['function', '(move) => "draws a card"'],
  },
  optional: {
    boolean: ['lowestWins', 'partners'],
    function: ['conceal'],
    unchecked: [
      ...['id', 'name', 'family', 'options', 'notation', 'rules', 'candidates', 'normalize'],
      ...['gesture', 'strategies', 'mayHide', 'appraiser'],
    ],
  },
};

/** Whether a value from untyped code is a list with a number for each seat. */
export const isNumberForEach = (seats: number, value: unknown): boolean =>
  Array.isArray(value) && value.length === seats && value.every(Number.isFinite);

/** What `score` returned, once it is known to be a score for this many seats. */
export function checkedScore(score: HandScore, seats: number): HandScore {
  const given: unknown = score;
  if (isRecord(given) && isNumberForEach(seats, given.points) && typeof given.note === 'string')
    return score;
  throw new Error(
    `"score" must return { points, note } with a number for each of the ${seats} seats, not ${JSON.stringify(score)}`,
  );
}
