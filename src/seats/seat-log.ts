import { freeze } from 'immer';
import { CardtapeError } from '../core/errors.js';
import type { Arrangement } from '../game/dealing/arrangement.js';
import type { Game } from '../game/game.js';
import type { Offer } from '../game/strategy.js';
import type { View } from '../game/view.js';
import type { News, Told } from './seat.js';
import { notPlayed, type Witness } from './witness.js';

/** A game as one seat knows it, put together from that seat's news and nothing else. */
export class SeatLog implements Witness {
  readonly position: Arrangement | undefined;
  readonly #opening: View;
  readonly #told: Told[] = [];
  #latest: News;

  /** @param first - The news of a look with no mark. */
  constructor(
    readonly game: Game,
    first: News,
  ) {
    if (!first.opening)
      throw new CardtapeError('seat/no-opening', "a seat's first news must have its opening");
    this.#opening = first.opening.view;
    this.position = first.opening.position;
    this.#latest = first;
    this.add(first);
  }

  /** Takes in the news since {@link SeatLog.mark}. */
  add(news: News): void {
    this.#latest = freeze(news, true);
    this.#told.length = news.kept;
    for (const told of news.moves) this.#told.push(told);
  }

  get mark(): number {
    return this.#latest.mark;
  }

  get told(): readonly Told[] {
    return this.#told;
  }

  get view(): View {
    return this.#latest.view;
  }

  get moveCount(): number {
    return this.#told.length;
  }

  moves(): string[] {
    return this.#told.map(({ text }) => text);
  }

  viewAt(moveCount: number): View {
    const view = moveCount === 0 ? this.#opening : this.#told[moveCount - 1]?.view;
    if (!view) throw notPlayed(this.moveCount);
    return view;
  }

  legalMoves(): readonly Offer[] {
    return this.#latest.legal;
  }

  tokenAt(moveCount: number): object | undefined {
    return moveCount === 0 ? this.#opening : this.#told[moveCount - 1];
  }
}
