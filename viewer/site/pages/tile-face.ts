import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { capitalized } from '../../../src/core/text/words.js';
import { Position } from '../../../src/engine/position.js';
import type { Game } from '../../../src/game/game.js';
import type { Replay } from '../../../src/replay/file/schema.js';
import { catalogue } from '../../catalogue/registry.js';
import { type Example, listExamples } from '../app/examples.js';
import { LightElement } from '../ui/light-element.js';
import { movesText } from '../ui/words.js';
import { thumbnail } from './thumbnail.js';

/** A picture shows the game under way, but not so far in that it is slow to reach. */
const MOST_MOVES_PICTURED = 40;

/** The pictures drawn so far, by their example or else by their game's id. */
const pictures = new Map<Example | string, TemplateResult>();

function underWay(game: Game, replay: Replay): Position {
  const moves = replay.events.slice(0, Math.min(MOST_MOVES_PICTURED, replay.events.length / 3));
  return moves.reduce(
    (position, move) => {
      const tried = position.try(move);
      return tried.accepted ? tried.position : position;
    },
    Position.start(game, replay),
  );
}

function resultOf({ events, result }: Replay): string {
  const moves = movesText(events.length);
  return result ? `${capitalized(result.outcome)} in ${moves}` : moves;
}

/** A tile's picture and words. They need the game's code, so they wait until it is scrolled into view. */
@customElement('site-tile-face')
export class TileFace extends LightElement {
  /** The game's id. */
  @property() game = '';
  @property() name = '';
  /** The recorded game that the tile opens. Without it, the game's first example or a deal is pictured. */
  @property({ attribute: false }) example: Example | undefined;
  @state() private picture: TemplateResult = html`<svg class="thumbnail" aria-hidden="true"></svg>`;
  @state() private result = '';

  readonly #visibility = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    this.#visibility.disconnect();
    // A tile works without its picture.
    this.#draw().catch(() => undefined);
  });

  protected override firstUpdated(): void {
    this.#visibility.observe(this);
  }

  protected override render(): TemplateResult {
    return html`${this.picture}<strong>${this.name}</strong>
      ${this.example && html`<small>${this.result}</small>`}`;
  }

  async #draw(): Promise<void> {
    const example = this.example ?? listExamples().find(({ game }) => game === this.game);
    const [game, replay] = await Promise.all([catalogue.load(this.game), example?.load()]);
    this.result = replay ? resultOf(replay) : '';
    this.picture =
      pictures.get(example ?? game.id) ??
      thumbnail(replay ? underWay(game, replay) : Position.start(game, { seed: game.id }));
    pictures.set(example ?? game.id, this.picture);
  }
}
