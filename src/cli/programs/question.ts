import { observerOf } from '../../analysis/guesses/observer.js';
import { cardCode } from '../../core/cards/card-text.js';
import { isSeenCard } from '../../core/cards/card.js';
import { isRecord } from '../../core/records.js';
import type { Refusal } from '../../core/rules/rule.js';
import type { Game } from '../../game/game.js';
import type { SeatObserver } from '../../game/strategy.js';
import { SeatLog } from '../../seats/seat-log.js';
import type { Seat } from '../../seats/seat.js';

const codesIn = (_: string, value: unknown): unknown =>
  isRecord(value) && isSeenCard(value) ? cardCode(value) : value;

/** The piles that hold face-down cards which the seat has seen, with those cards named. */
function rememberedPiles(observer: SeatObserver): Record<string, string[]> {
  const faces = observer.remembered();
  const piles = Object.entries(observer.view.piles).filter(([, cards]) =>
    cards.some(({ key }) => faces.has(key)),
  );
  return Object.fromEntries(
    piles.map(([name, cards]) => [
      name,
      cards.map((card) => cardCode(faces.get(card.key) ?? card)),
    ]),
  );
}

/** @param told - How many of the moves so far this seat's earlier questions have listed. */
function question(observer: SeatObserver, told: number): string {
  const { view } = observer;
  const offers = observer.legalMoves();
  const ranges = offers.flatMap(({ text: move, gesture }) =>
    gesture.kind === 'amount' ? [{ move, min: gesture.min, max: gesture.max }] : [],
  );
  const line = {
    turn: view.turn,
    view: { ...view, remembered: rememberedPiles(observer) },
    legal: offers.map(({ text }) => text),
    ...(ranges.length > 0 && { ranges }),
    moves: observer.moves().slice(told),
  };
  return JSON.stringify(line, codesIn);
}

/** Turns a seat's news into the lines of JSON that ask a program for its moves. docs/bots.md describes them. */
export class Questioner {
  #known: { log: SeatLog; observer: SeatObserver } | undefined;
  #asked = '';

  constructor(private readonly game: Game) {}

  /** If no move has been made since the last question, it is the same again. */
  async ask(seat: Seat): Promise<string> {
    const news = await seat.look(this.#known?.log.mark);
    if (this.#known && news.kept === this.#known.log.moveCount && news.moves.length === 0)
      return this.#asked;
    this.#known?.log.add(news);
    const log = this.#known?.log ?? new SeatLog(this.game, news);
    this.#known ??= { log, observer: observerOf(log) };
    return (this.#asked = question(this.#known.observer, news.kept));
  }
}

export const refusalLine = (refused: Refusal): string => JSON.stringify({ refused });

/** The move in a program's answer: plain text, or the same as a JSON string. */
export const moveIn = (line: string): string => line.trim().replace(/^"(.*)"$/, '$1');
