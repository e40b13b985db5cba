import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { capitalized } from '../../../src/core/text/words.js';
import { Position } from '../../../src/engine/position.js';
import { rulesTextOf } from '../../../src/engine/rules-text.js';
import type { Game } from '../../../src/game/game.js';
import type { Options } from '../../../src/game/options.js';
import type { EventFrom } from '../shared/forms.js';
import { valueLabel } from '../shared/labels.js';
import { howToMove } from './how-to-move.js';

const HOW_TO_WATCH = 'Left and Right step through the game, and Home and End go to its ends.';

function optionsView(game: Game, options: Options): unknown {
  const items = Object.entries(options)
    .filter(([name]) => !game.options[name]?.ignored)
    .map(
      ([name, value]) =>
        html`<li>
          ${capitalized(game.options[name]?.description ?? name)}: <b>${valueLabel(value)}</b>
        </li>`,
    );
  return items.length > 0
    ? html`<ul aria-label="Options">
        ${items}
      </ul>`
    : nothing;
}

/** A game's rules, the options in force, and how to move. */
export class RulesPanel {
  readonly #host: ReactiveControllerHost;
  /** Learning how to move takes some trial play, which waits until someone wants to read it. */
  #isOpen = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  render(game: Game, options: Options, playable: boolean): TemplateResult {
    // Trying moves from the real deal would tell something of its hidden cards.
    const deal = (): Position => Position.start(game, { seed: game.id, options });
    const howToPlay = (): unknown =>
      this.#isOpen && guard([game, JSON.stringify(options)], () => howToMove(deal()).join(' '));
    return html`<details part="rules" @toggle=${this.#onToggle}>
      <summary>Rules of ${game.name}</summary>
      ${rulesTextOf(game, options).map((paragraph) => html`<p>${paragraph}</p>`)}
      ${optionsView(game, options)}
      <p class="how">${playable ? howToPlay() || nothing : HOW_TO_WATCH}</p>
    </details>`;
  }

  readonly #onToggle = ({ target }: EventFrom<HTMLDetailsElement>): void => {
    this.#isOpen = target.open;
    this.#host.requestUpdate();
  };
}
