import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Deal } from '../../../../src/game/dealing/deal.js';
import { shownContext } from '../../../../src/statechart/stately/shown-context.js';
import { element } from '../../../elements/shared/element.js';
import { switchView } from '../../../elements/shared/forms.js';
import type { Passage } from '../moment.js';
import { renderCards } from './card-row.js';
import { contextStyles } from './context-styles.js';
import { compareKeys, type Entry } from './context-tree.js';

/** The machine's context as a tree, with what a passage changed. */
@element('cardtape-inspector-context')
export class ContextView extends LitElement {
  static override styles = contextStyles;

  @property({ attribute: false }) passage: Passage | undefined;
  @property({ attribute: false }) deal: Deal | undefined;
  @property({ attribute: false }) seat = 1;
  @property({ attribute: false }) reveal = false;

  @state() private onlyChanges = false;

  protected override render(): TemplateResult | typeof nothing {
    const { passage, deal, reveal, seat } = this;
    if (!passage || !deal) return nothing;
    const { to, from = to } = passage;
    const entries = compareKeys(shownContext(to, reveal, seat), shownContext(from, reveal, seat));
    const isStill = this.onlyChanges && !entries.some((entry) => entry.isChanged);
    return html`${switchView('Only what changed', this.onlyChanges, (on) => (this.onlyChanges = on))}
      ${isStill ? html`<p class="muted">Nothing changed.</p>` : nothing}
      <ul>
        ${this.#renderEntries(entries)}
        ${this.onlyChanges ? nothing : this.#renderSecrets(deal, to.context.secret !== undefined)}
      </ul>`;
  }

  #renderSecrets(deal: Deal, hasSecret: boolean): unknown {
    if (this.reveal) return this.#renderEntries(compareKeys(deal, deal));
    return [...(hasSecret ? ['secret'] : []), ...Object.keys(deal)].map((name) =>
      this.#renderRow({ name, isChanged: false }, html`<span class="card masked">hidden</span>`),
    );
  }

  #renderEntries(entries: readonly Entry[]): unknown {
    const shown = entries.filter((entry) => entry.isChanged || !this.onlyChanges);
    return repeat(
      shown,
      ({ name }) => name,
      (entry) => this.#renderEntry(entry),
    );
  }

  #renderEntry(entry: Entry): TemplateResult {
    if (entry.kind === 'cards') return this.#renderRow(entry, renderCards(entry.cards));
    if (entry.kind === 'value') {
      const { now, was, isChanged } = entry;
      const value = isChanged
        ? html`${was && html`<del>${was}</del>`}${was && now && '→'}${now && html`<ins>${now}</ins>`}`
        : now;
      return this.#renderRow(entry, value);
    }
    return html`<li class="branch" data-key=${entry.name} ?data-changed=${entry.isChanged}>
      <details open>
        <summary class="key">${entry.name}</summary>
        <ul>
          ${this.#renderEntries(entry.entries)}
        </ul>
      </details>
    </li>`;
  }

  #renderRow(entry: Pick<Entry, 'name' | 'isChanged'>, value: unknown): TemplateResult {
    return html`<li class="row" data-key=${entry.name} ?data-changed=${entry.isChanged}>
      <span class="key">${entry.name}</span> <span class="value">${value}</span>
    </li>`;
  }
}
