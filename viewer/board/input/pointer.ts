import type { LitElement } from 'lit';
import { type Arrangement, type Box, overlap, type PlacedCard } from '../geometry.js';
import type { Motion } from '../motion.js';
import type { Sight } from '../sight.js';
import { DOUBLE_PRESS } from './double-press.js';
import { watchDrag } from './drag.js';
import {
  carryMove,
  destinations,
  type Held,
  type Reading,
  readPress,
  type Touched,
} from './gestures.js';

/** What a {@link Pointer} needs from its element. */
export interface PointerTarget {
  sight(): Sight | undefined;
  request(move: string): void;
  /** Shows a remark, or clears the last. */
  remark(text: string): void;
}

/** For this many milliseconds after a card has gone by itself, the player may still be pointing to where. */
export const FOLLOW_THROUGH = 900;

/** Turns presses and drags into move requests, and knows which cards are held meanwhile. */
export class Pointer {
  held: Held | undefined;
  readonly #host: LitElement;
  readonly #target: PointerTarget;
  readonly #motion: Motion;
  /** When the last press came, and the pile that it sent a card to if it did that alone. */
  #lastPress: { time: number; sentTo?: string | undefined } = { time: -Infinity };
  /** A drag ends with a click, which is not a press. */
  #dragged = false;

  constructor(host: LitElement, target: PointerTarget, motion: Motion) {
    this.#host = host;
    this.#target = target;
    this.#motion = motion;
    host.addEventListener('pointerdown', () => (this.#dragged = false));
  }

  /** Puts down whatever is held. */
  release(): void {
    this.held = undefined;
    this.#host.requestUpdate();
  }

  press(touched: Touched, { detail: clicks, timeStamp: time }: MouseEvent): void {
    const sight = this.#target.sight();
    const byKey = clicks === 0;
    if (!sight || (this.#dragged && !byKey)) return;
    const { sentTo, time: lastTime } = this.#lastPress;
    if (!byKey && touched.pile === sentTo && time - lastTime < FOLLOW_THROUGH) return;
    const twice = byKey || clicks > 1 || time - lastTime < DOUBLE_PRESS;
    const reading = readPress(sight, this.held, touched, twice);
    const gesture = this.held ? undefined : reading.move?.gesture;
    this.#lastPress = { time, sentTo: gesture?.kind === 'carry' ? gesture.to : undefined };
    this.#act(reading);
  }

  /** A press on a card that can be carried may become a drag. */
  pointerDown(event: PointerEvent, placed: PlacedCard | undefined, arrangement: Arrangement): void {
    const sight = this.#target.sight();
    if (!placed || !sight || event.button !== 0 || !event.isPrimary) return;
    const { card, pile, index } = placed;
    // Raise the pile now: a render after the drag has begun would put the cards back for a frame.
    this.#motion.raise(pile.name);
    this.#host.requestUpdate();
    watchDrag(event, {
      lift: () => {
        this.#dragged = true;
        this.#act({ held: { cards: [card.key], from: pile.name } });
        return [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.card')].filter(
          ({ dataset }) => dataset.in === pile.name && Number(dataset.index) >= index,
        );
      },
      drop: (offset) => {
        // Escape, or a change of position, has already put the cards down.
        if (!offset || !this.held) {
          this.release();
          return;
        }
        const box: Box = { ...placed, x: placed.x + offset.x, y: placed.y + offset.y };
        const under = arrangement.piles
          .filter((each) => overlap(each, box) > 0)
          .sort((a, b) => overlap(b, box) - overlap(a, box))
          .map((each) => each.place.name);
        // Prefer a legal pile among those that the card overlaps, unless it is mostly over its own.
        const legal = destinations(sight.legalMoves(), card.key);
        const [most = pile.name] = under;
        const to = most === pile.name ? most : (under.find((name) => legal.includes(name)) ?? most);
        this.#act({ move: to === pile.name ? undefined : carryMove(sight, card.key, to) });
      },
    });
  }

  #act({ move, held, remark = '' }: Reading): void {
    this.held = held;
    this.#target.remark(remark);
    if (move) this.#target.request(move.text);
  }
}
