import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { messageOf } from '../../../src/core/errors.js';
import type { Cursor } from '../../../src/replay/cursor.js';
import { connectStately, type StatelyConnection } from '../../../src/statechart/stately/connect.js';
import { STATELY_URL } from '../../../src/statechart/stately/window-adapter.js';
import { problemView } from '../../elements/shared/callouts.js';
import { element } from '../../elements/shared/element.js';
import { sharedStyles } from './shared-styles.js';

/** Connects the game to Stately's inspector when it is pressed, and not before. */
@element('cardtape-inspector-stately')
export class StatelyButton extends LitElement {
  static override styles = [
    sharedStyles,
    css`
      :host {
        display: grid;
        justify-items: start;
        gap: 0.375rem;
        padding-top: 0.75rem;
      }
      p {
        font-size: 0.8125rem;
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) cursor: Cursor | undefined;
  @property({ attribute: false }) reveal = false;
  @property({ attribute: false }) url: string | undefined;

  /** It keeps its URL, so that the page named is the one in use. */
  @state() private running: { connection: StatelyConnection; url: string } | undefined;
  @state() private problem = '';

  get #url(): string {
    return this.running?.url ?? (this.url || STATELY_URL);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.connection.stop();
  }

  protected override willUpdate(): void {
    if (this.cursor) this.running?.connection.follow(this.cursor, { reveal: this.reveal });
    else this.running?.connection.stop();
  }

  #toggle(): void {
    const { cursor, reveal, running } = this;
    this.problem = '';
    if (running || !cursor) {
      running?.connection.stop();
      return;
    }
    const url = this.#url;
    const onStop = (): void => {
      this.running = undefined;
    };
    try {
      this.running = { url, connection: connectStately(cursor, { window, url, reveal, onStop }) };
    } catch (error) {
      this.problem = messageOf(error);
    }
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.cursor) return nothing;
    const hidden = this.reveal ? 'Hidden cards are included.' : 'Hidden cards stay masked.';
    return html`<button aria-describedby="note" @click=${this.#toggle}>
        ${this.running ? 'Stop sending' : 'Send this game'} to Stately’s inspector
      </button>
      <p id="note" class="muted">
        ${this.running ? 'The chart and each position go' : 'It sends the chart and each position'}
        to ${this.#url === STATELY_URL ? 'Stately’s' : 'the'} page at ${this.#url}. ${hidden}
      </p>
      ${problemView(this.problem && `Not sent: ${this.problem}.`)}`;
  }
}
