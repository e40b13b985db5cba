import { once } from '../core/once.js';
import { Generator } from '../core/random/generator.js';
import { buildGame, type BuiltGame } from '../engine/build-game.js';
import { warnOfGame } from '../engine/checks/faults.js';
import { MECHANICS, replacedPart } from '../engine/mechanics.js';
import { Position } from '../engine/position.js';
import type { QuickEvaluator } from '../game/evaluation.js';
import type { Simulator, Solver } from '../game/fast-path.js';
import type { Game } from '../game/game.js';
import { randomStrategy, type Sample, type Strategy } from '../game/strategy.js';
import { playOn, ruleOfThumb } from './guesses/play-on.js';

/** As much of a game's fast path as holds for the rules in force. */
export interface FastPathInForce {
  /** Whether it was written for these very mechanics. If not, it can estimate and find wins, but prove nothing. */
  readonly isExact: boolean;
  readonly solver?: Solver | undefined;
  readonly evaluator?: QuickEvaluator | undefined;
  simulator?(strategy: Strategy): Simulator | undefined;
}

const TRIAL_SEEDS = ['1', '2', '3'];
const MOST_TRIAL_MOVES = 150;
const SOLVER_TURNS = 100;

/** Lines that between them reach every stage of a game: aimless, by rule of thumb, and to a win. */
function trialLines(
  built: BuiltGame,
  start: Position,
  solver: Solver | undefined,
): (readonly string[])[] {
  let turns = 0;
  const budget = { maxBytes: 2 ** 27, shouldStop: () => ++turns > SOLVER_TURNS };
  const solution = solver?.solve(start.context, budget);
  const played = [randomStrategy, ruleOfThumb(built.game)].map((strategy) => {
    const moves: string[] = [];
    for (const { text } of playOn(built, start, [], strategy, new Generator('trial')))
      if (moves.push(text) === MOST_TRIAL_MOVES) break;
    return moves;
  });
  return [...played, solution?.verdict === 'winnable' ? solution.moves : []];
}

/** All of a position that a fast path has a use for. A copy may keep facts of its own besides. */
const substanceOf = (position: Sample): string =>
  JSON.stringify([
    Object.entries(position.context.piles).filter(([, pile]) => pile.length > 0),
    [position.view.scores, position.view.turn, position.outcome],
    position.legalMoves().map(({ text }) => text),
  ]);

function staysAlike(one: Sample, other: Sample, [move, ...rest]: readonly string[]): boolean {
  if (substanceOf(one) !== substanceOf(other)) return false;
  if (move === undefined) return true;
  const [ours, theirs] = [one.try(move), other.try(move)];
  return ours.accepted && theirs.accepted && staysAlike(ours.position, theirs.position, rest);
}

/** Whether a copy plays trial deals just as the game that its fast path was written for does. */
function playsAlike(
  { game, options }: BuiltGame,
  original: Game,
  solver: Solver | undefined,
): boolean {
  return TRIAL_SEEDS.every((seed) => {
    const [ours, theirs] = [
      Position.start(game, { seed, options }),
      Position.start(original, { seed, options }),
    ];
    const lines = trialLines(buildGame(original, options), theirs, solver);
    return lines.every((line) => staysAlike(ours, theirs, line));
  });
}

/**
 * A fast path tabulates the options and `rules` in force, but cannot read a copy's own guards or
 * actions. So such a copy is tried against the machine of the original.
 */
export const fastPathOf = once((built: BuiltGame): FastPathInForce => {
  const { game } = built;
  const { fastPath } = game;
  if (!fastPath) return { isExact: true };
  const quick = { solver: fastPath.solver?.(built), evaluator: fastPath.evaluator?.(built) };
  const replaced = replacedPart(game, MECHANICS);
  if (!replaced) {
    // A simulator gives the original's stats.
    const simulator = (strategy: Strategy): Simulator | undefined =>
      replacedPart(game, ['stats']) ? undefined : fastPath.simulator?.(built, strategy);
    return { isExact: true, ...quick, simulator };
  }
  const { options, rules, strategies } = game;
  const original = { ...game, ...fastPath.writtenFor, options, rules, strategies, fastPath };
  if (playsAlike(built, original, quick.solver)) return { isExact: false, ...quick };
  warnOfGame(
    game.id,
    `with its own "${replaced}" it plays differently from ${original.name}, so it is analysed on its machine, which is far slower; say "fastPath: undefined" to accept that`,
  );
  return { isExact: true };
});
