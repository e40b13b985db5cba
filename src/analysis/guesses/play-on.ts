import { at, lastOf } from '../../core/at.js';
import { CardtapeError } from '../../core/errors.js';
import type { Random } from '../../core/random/generator.js';
import type { BuiltGame } from '../../engine/build-game.js';
import { usualStrategy } from '../../engine/strategies.js';
import type { Game } from '../../game/game.js';
import {
  type SeatObserver,
  randomStrategy,
  type Sample,
  type Strategy,
} from '../../game/strategy.js';

/** The most moves that a guess is played on for. */
const HORIZON = 500;

/** The strategy that plays guesses out: the game's rules of thumb, if it has any. */
export const ruleOfThumb = (game: Game): Strategy =>
  game.strategies[usualStrategy(game)] ?? randomStrategy;

/** A game that begins at a guess, as the seat to move sees it. */
function observerOf(positions: readonly Sample[], moves: readonly string[]): SeatObserver {
  const refuse = (): never => {
    throw new CardtapeError(
      'strategy/faulty',
      'a strategy that plays guesses out cannot look back or guess itself',
    );
  };
  return {
    get view() {
      return lastOf(positions).view;
    },
    get moveCount() {
      return moves.length;
    },
    moves: () => [...moves],
    viewAt: (count) => (lastOf(positions).view.seats > 1 ? refuse() : at(positions, count).view),
    legalMoves: () => lastOf(positions).legalMoves(),
    remembered: () => new Map(),
    sample: refuse,
  };
}

/** Makes some moves, and then plays on with each seat following a strategy from its own view. */
export function* playOn(
  { game, options, rules }: BuiltGame,
  start: Sample,
  first: readonly string[],
  strategy: Strategy,
  random: Random,
): Generator<{ readonly text: string; readonly position: Sample }> {
  const choosers = Array.from({ length: start.view.seats }, () =>
    strategy.start({ options, rules, random }),
  );
  const [positions, moves]: [Sample[], string[]] = [[start], []];
  const observer = observerOf(positions, moves);
  const conceal = game.seats?.conceal;
  for (let position = start; moves.length < HORIZON; position = lastOf(positions)) {
    const planned = first[moves.length];
    if (planned === undefined && position.legalMoves().length === 0) return;
    // A resignation is refused like any other text that is no move.
    const tried = position.try(planned ?? at(choosers, position.view.seat - 1).choose(observer));
    if (!tried.accepted) return;
    positions.push(tried.position);
    const told = conceal && game.notation.parse(tried.text);
    moves.push(told && 'move' in told ? game.notation.format(conceal(told.move)) : tried.text);
    yield tried;
  }
}
