import { at } from '../../../src/core/at.js';
import { type Face, isKnown } from '../../../src/core/cards/card.js';
import { STANDARD_PACK } from '../../../src/core/cards/pack.js';
import type { SeatObserver } from '../../../src/game/strategy.js';
import type { Mod10Context, Mod10Move, Mod10Options, Mod10View } from '../model.js';
import { boardOf } from '../search/board.js';

/** What an attentive player remembers: every view so far, and the face behind each key. */
export class Recall {
  readonly views: Mod10View[] = [];
  readonly #seen = new Map<number, number>();
  /** The codes that have not turned up, in the order of a new pack. */
  readonly unseen: number[];

  constructor(private readonly codeOf: (face: Face) => number) {
    this.unseen = STANDARD_PACK.map(codeOf);
  }

  /** Looks at the views that it has not seen yet. */
  catchUp(observer: SeatObserver<Mod10Context, Mod10Move, Mod10Options>): void {
    for (let count = this.views.length; count <= observer.moveCount; count++) {
      const view = count < observer.moveCount ? observer.viewAt(count) : observer.view;
      this.views.push(view);
      if (this.unseen.length === 0) continue;
      for (const card of Object.values(view.piles).flat()) {
        if (!isKnown(card) || this.#seen.has(card.key)) continue;
        const code = this.codeOf(card);
        this.#seen.set(card.key, code);
        this.unseen.splice(this.unseen.indexOf(code), 1);
      }
    }
  }

  /** A view as a board. The cards not yet seen fill the unknown places in an arbitrary order. */
  boardOf({ piles, facts }: Mod10View): Uint8Array {
    let standIns = 0;
    return boardOf(
      piles,
      facts.nextPile,
      ({ key }) => this.#seen.get(key) ?? at(this.unseen, standIns++),
    );
  }
}
