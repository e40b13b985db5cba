import {
  html,
  type ReactiveController,
  type ReactiveControllerHost,
  type TemplateResult,
} from 'lit';
import type { Game } from '../../../src/game/game.js';
import type { Options } from '../../../src/game/options.js';
import { findWinnableSeed } from '../../panels/analysis/winnable-deals.js';
import { deal } from '../app/deal.js';

/** The search for a deal that can be won, which ends when its page is left. */
export class WinnableSearch implements ReactiveController {
  readonly #host: ReactiveControllerHost;
  #stopper: AbortController | undefined;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    host.addController(this);
  }

  get isRunning(): boolean {
    return this.#stopper !== undefined;
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    this.#stopper?.abort();
  }

  /** Finds a deal and starts it, unless the search is stopped first. */
  async deal(game: Game, options: Options): Promise<void> {
    if (this.#stopper) return;
    const { signal } = (this.#stopper = new AbortController());
    this.#host.requestUpdate();
    try {
      const seed = await findWinnableSeed(game, options, signal);
      if (!signal.aborted) deal(game, { options, seed });
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.#stopper = undefined;
      this.#host.requestUpdate();
    }
  }

  view(): TemplateResult {
    // Stop may appear under the second click of a double click on the button that began the search.
    const stop = ({ detail }: MouseEvent): void => {
      if (detail <= 1) this.stop();
    };
    return html`<div class="searching">
      <span role="status">Looking for a deal that can be won…</span>
      <button type="button" @click=${stop}>Stop</button>
    </div>`;
  }
}
