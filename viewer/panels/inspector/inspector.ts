import { css, html, LitElement, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { element } from '../../elements/shared/element.js';
import { HostController } from '../../elements/shared/host-controller.js';
import { theme } from '../../elements/shared/theme.js';

/**
 * Shows the statechart, the rule trace and the context of the game in a `<cardtape-replay>` or a
 * `<cardtape-table>`. This is only a shell: the rest is loaded when it is first displayed.
 *
 * @cssprop --cardtape-chart-height - The most that the chart's window may be high.
 */
@element('cardtape-inspector')
export class CardtapeInspector extends LitElement {
  static override styles = [
    theme,
    css`
      :host {
        display: block;
        box-sizing: border-box;
      }
      /* In a game's side column it is on the game's own surface already. */
      :host(:not([slot])) {
        padding: 0.5rem 0.5rem 0.75rem;
        border: 1px solid var(--_border);
        border-radius: 0.75rem;
        background: var(--_surface);
      }
      :host([hidden]) {
        display: none;
      }
    `,
  ];

  /** The id of the element whose game it follows. */
  @property() for = '';

  /** The page that the Stately button opens. The default is Stately's hosted inspector. */
  @property({ attribute: 'stately-url' }) statelyUrl: string | undefined;

  @state() private displayed = false;
  /** What is shown until the rest has loaded. */
  @state() private waiting: TemplateResult | undefined = html`<p>Loading the inspector…</p>`;

  readonly #game = new HostController(this);
  readonly #size = new ResizeObserver(() => {
    this.displayed = this.getClientRects().length > 0;
    if (this.displayed && this.waiting) void this.#load();
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#size.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#size.disconnect();
  }

  async #load(): Promise<void> {
    this.waiting = await import('./body.js').then(
      () => undefined,
      () => html`<p role="alert">The inspector could not be loaded. Reload to try again.</p>`,
    );
  }

  protected override render(): TemplateResult {
    if (this.waiting) return this.waiting;
    const { host } = this.#game;
    return html`<cardtape-inspector-body
      .covered=${host?.covered ?? false}
      .seat=${host?.seat ?? 1}
      .cursor=${host?.cursor}
      .node=${host?.cursor?.node}
      .reveal=${host?.reveal ?? false}
      .refused=${host?.refused}
      .displayed=${this.displayed}
      .statelyUrl=${this.statelyUrl}
    ></cardtape-inspector-body>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'cardtape-inspector': CardtapeInspector;
  }
}
