import { isRecord } from '../../src/core/records.js';
import { gameParts } from '../../src/engine/checks/parts.js';
import { amount, flag, method, optionalMethods, section } from '../../src/engine/checks/shape.js';
import type { HandScore } from './model.js';

const {
  id,
  name,
  family,
  options,
  strategies,
  notation,
  chart,
  guards,
  actions,
  candidates,
  fastPath,
} = gameParts.shape;

/** The parts that a match and a trick-taking game both have. */
export const scoredParts = {
  ...{ id, name, options, strategies },
  target: amount('the score that ends the match, such as 100'),
  lowestWins: flag,
  partners: flag,
  rulesText: method('() => ["The rules, a paragraph each."]'),
  score: method('(context) => ({ points: [3, 0], note: "Seat 1 goes out" })'),
  ...optionalMethods('rules', 'range'),
};

export const matchParts = section({
  ...scoredParts,
  ...{ family, notation, chart, guards, actions, candidates, fastPath },
  seats: method('(options) => 2'),
  deal: method('(cards, { first }) => ({ piles: { … }, turn: first })'),
  middle: method('(view) => ({ piles: stockAndDiscards() })'),
  describe: method('(move) => "draws a card"'),
  ...optionalMethods('conceal', 'normalize', 'gesture', 'mayHide'),
});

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
