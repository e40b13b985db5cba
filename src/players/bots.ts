import { CardtapeError } from '../core/errors.js';
import { Generator } from '../core/random/generator.js';
import { isRecord } from '../core/records.js';
import { excerpt } from '../core/text/suggest.js';
import { findStrategy } from '../engine/strategies.js';
import type { Game } from '../game/game.js';
import { type Chooser, isResignation, type Strategy } from '../game/strategy.js';
import type { Cursor } from '../replay/cursor.js';
import { observerAt } from './seat.js';

/** No game shuffles this often, so a strategy's numbers say nothing of any shuffle. It is seat 1's. */
export const STRATEGY_STREAM = 2 ** 31 - 1;

/** Untyped code may make a strategy's function `async`, but a game does not wait for its player. */
function notPromised<T>(result: T, name: string): T {
  if (!(result instanceof Promise)) return result;
  // Its rejection would otherwise end the program before this error is reported.
  result.catch(() => undefined);
  const problem = `${name}() returned a promise; a strategy must answer at once, so it cannot be async`;
  throw new CardtapeError('strategy/faulty', problem);
}

function moveText(choice: unknown): string {
  const isPlainObject = isRecord(choice) && choice.toString === Object.prototype.toString;
  const returned = choice === undefined ? 'nothing' : isPlainObject && 'an object';
  if (!returned) return String(choice);
  const problem = `choose() returned ${returned}; return a move's text, such as an offer's \`text\``;
  throw new CardtapeError('strategy/faulty', problem);
}

/** How often in a row a strategy that listens to refusals may be refused. */
const MOST_REFUSALS = 3;

/** In a list of players, a seat that a person plays. */
export const PERSON = 'human';

/** The strategy of the seats that are given none. */
export const usualBot = (game: Game): string => ('simple' in game.strategies ? 'simple' : 'random');

/** A strategy, with the name that its errors are given under. */
export interface Bot {
  readonly name: string;
  readonly strategy: Strategy;
}

/** A game's own strategy, or one that is given whole. */
export const botOf = (game: Game, strategy: string | Strategy): Bot =>
  typeof strategy === 'string'
    ? { name: strategy, strategy: findStrategy(game, strategy) }
    : { name: strategy.description || 'of your own', strategy };

/** Turns a name into a bot. A program may know of more than a game's own strategies. */
export type FindBot = (game: Game, name: string) => Bot;

interface Seated {
  readonly chooser: Chooser;
  /** Its answer at the cursor. */
  ask(): string;
}

function sitDown(cursor: Cursor, strategy: Strategy, seat: number): Seated {
  const { deal } = cursor.recording;
  const generator = new Generator(
    'seed' in deal ? deal.seed : deal.deck,
    STRATEGY_STREAM + 1 - seat,
  );
  const random = Object.freeze({ below: (bound: number) => generator.below(bound) });
  const chooser = notPromised(strategy.start({ ...cursor.position.setup, random }), 'start');
  const observer = observerAt(cursor, seat);
  return { chooser, ask: () => moveText(notPromised(chooser.choose(observer), 'choose')) };
}

/**
 * Starts a strategy at a cursor, by default in the seat that is to move. Each call of the result
 * gives its answer there, without making the move.
 */
export function consult(
  cursor: Cursor,
  strategy: string | Strategy,
  seat = cursor.position.view.seat,
): () => string {
  return sitDown(cursor, botOf(cursor.recording.game, strategy).strategy, seat).ask;
}

/** The bots at one game. A seat that has none is someone else's to play. */
export class Bots {
  /** The seat whose bot has resigned, after which no bot moves. */
  resigned: number | undefined;
  readonly #seated = new Map<number, Seated>();

  /** @param bots - By seat, from seat 1. */
  constructor(
    private readonly cursor: Cursor,
    private readonly bots: readonly (Bot | undefined)[],
  ) {}

  /** Whether a bot plays this seat. */
  plays(seat: number): boolean {
    return this.bots[seat - 1] !== undefined;
  }

  /** The bot that has a move to make now. */
  get due(): Bot | undefined {
    const { position } = this.cursor;
    const bot = this.resigned === undefined ? this.bots[position.view.seat - 1] : undefined;
    return bot && position.legalMoves().length > 0 ? bot : undefined;
  }

  /** Lets the bot that is due make one move, or resign. */
  move(): void {
    const { cursor, due } = this;
    if (!due) return;
    const { seat } = cursor.position.view;
    const seated = this.#seated.get(seat) ?? sitDown(cursor, due.strategy, seat);
    this.#seated.set(seat, seated);
    for (let refusals = 1; ; refusals++) {
      const move = seated.ask();
      if (isResignation(cursor.recording.game, move)) {
        this.resigned = seat;
        return;
      }
      const answer = cursor.play(move);
      if (answer.accepted) return;
      if (!seated.chooser.refused || refusals === MOST_REFUSALS) {
        const problem = `move ${cursor.index + 1} (${excerpt(move)}) refused: ${answer.refusal.reason}`;
        throw new CardtapeError('move/refused', `strategy ${due.name}: ${problem}`);
      }
      seated.chooser.refused(answer.refusal);
    }
  }

  /** Lets the bots move until none is due, or the line has this many events. */
  playOn(maxEvents: number): void {
    while (this.cursor.index < maxEvents && this.due) this.move();
  }

  /** Tells each bot that its play is over. */
  leave(): void {
    const { recording, node } = this.cursor;
    for (const { chooser } of this.#seated.values()) chooser.leave?.(recording.summaryAt(node));
    this.#seated.clear();
  }
}
