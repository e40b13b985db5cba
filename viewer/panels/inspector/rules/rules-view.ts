import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { messageOf } from '../../../../src/core/errors.js';
import { excerpt } from '../../../../src/core/text/suggest.js';
import type { Position } from '../../../../src/engine/position.js';
import { element } from '../../../elements/shared/element.js';
import type { MoveRequest } from '../../../elements/shared/file-refusal.js';
import type { Moment } from '../moment.js';
import { readsHidden } from './reads-hidden.js';
import { rulesStyles } from './rules-styles.js';
import { renderMark, renderRules } from './trace-tree.js';

/** The rule trace of the last request, or of a move that is only tried. */
@element('cardtape-inspector-rules')
export class RulesView extends LitElement {
  static override styles = rulesStyles;

  @property({ attribute: false }) moment: Moment | undefined;
  @property({ attribute: false }) refused: MoveRequest | undefined;
  /** The move that led here, as the seat learns of it. */
  @property({ attribute: false }) move = '';
  @property({ attribute: false }) seat = 1;
  @property({ attribute: false }) reveal = false;

  @state() private tried = '';
  /** A position can have hundreds of candidates, so they are listed only when they are wanted. */
  @state() private isSuggesting = false;

  @query('input') private input!: HTMLInputElement;

  protected override willUpdate(changed: PropertyValues): void {
    if (!['moment', 'refused', 'seat'].some((name) => changed.has(name))) return;
    this.tried = '';
    if (this.hasUpdated) this.renderRoot.querySelector('form')?.reset();
  }

  #try(event: Event): void {
    event.preventDefault();
    this.tried = this.input.value.trim();
  }

  #onInput(event: InputEvent): void {
    const isTyped = /^(insert(Text|Composition)|delete)/.test(event.inputType);
    if (!isTyped || this.input.value === '') this.#try(event);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.moment) return nothing;
    const { position } = this.moment;
    return html`<form class="inline" @submit=${this.#try}>
        <label for="move">Try a move</label>
        <input
          id="move"
          type="text"
          list="moves"
          placeholder=${Object.values(position.game.notation.forms).join(' · ')}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          @input=${this.#onInput}
          @focus=${() => (this.isSuggesting = true)}
          @blur=${() => (this.isSuggesting = false)}
        />
        <datalist id="moves">
          ${this.isSuggesting ? this.#suggest(this.#forTrying(position)) : nothing}
        </datalist>
        <button>Try</button>
      </form>
      <div aria-live=${this.tried ? 'polite' : 'off'}>${this.#renderSafely(this.moment)}</div>`;
  }

  /** Someone who is writing a game will try a move on which its rules throw. */
  #renderSafely(moment: Moment): TemplateResult {
    try {
      return this.#renderRequest(moment);
    } catch (error) {
      return html`<p class="answer rule cause failed">
        A rule threw an error: ${messageOf(error)}
      </p>`;
    }
  }

  /** Trying the moves of another seat would find out its hand. */
  #forTrying(position: Position): Position {
    return this.reveal ? position : position.forSeat(this.seat);
  }

  #suggest(position: Position): TemplateResult[] {
    const legal = new Set(position.legalMoves().map(({ text }) => text));
    const all = new Set([...legal, ...position.candidates().map(({ text }) => text)]);
    return [...all].map(
      (text) =>
        html`<option value=${text}>${text}: ${legal.has(text) ? 'legal' : 'refused'}</option>`,
    );
  }

  #renderRequest({ node, before, position }: Moment): TemplateResult {
    if (this.tried) return this.#renderTrace(this.#forTrying(position), this.tried, 'would be');
    if (this.refused) return this.#renderTrace(position, this.refused.move, 'was');
    if (before) return this.#renderTrace(before, node.move, 'was', this.move);
    return html`<p class="muted">No move has been requested yet.</p>`;
  }

  #renderTrace(position: Position, move: string, tense: string, seen = move): TemplateResult {
    const trace = position.trace(move);
    const { verdict, refusal, children } = trace;
    let rules = renderRules(trace);
    if (
      !this.reveal &&
      refusal?.code !== 'not-your-turn' &&
      (seen !== move || readsHidden(position, move, this.seat))
    ) {
      rules = html`<p class="muted">
        These rules look at something hidden. Reveal the hidden cards to see their trace.
      </p>`;
    } else if (!refusal && children.length === 0) {
      rules = html`<p class="muted">No rule guards it in this state.</p>`;
    }
    return html`<p class="answer rule cause ${verdict}">
        ${renderMark(verdict)}
        <span>
          <code>${excerpt(seen)}</code> ${tense}
          ${refusal ? html`refused: ${refusal.reason} (<code>${refusal.code}</code>)` : 'accepted'}
        </span>
      </p>
      ${keyed(position, keyed(move, rules))}`;
  }
}
