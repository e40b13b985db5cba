import { html, type LitElement, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { MoveNode } from '../../../src/replay/move-tree.js';
import type { Size } from '../../board/geometry.js';
import { PartSize } from '../../board/part-size.js';
import type { EventFrom } from '../shared/forms.js';
import type { MoveMark } from '../shared/host.js';
import type { Showing } from '../showing/showing.js';
import { type Rows, rowsOf, startsSideLine } from './rows.js';
import { inColor } from './sentences.js';

/** A row's height, in rems: two lines of text. */
export const ROW_REMS = 2.5;
/** Rows drawn beyond each edge, so that scrolling shows no gap. */
const SPARE_ROWS = 4;
/** Browsers cap an element's height, so a longer list scrolls faster than its scrollbar. */
const TALLEST = 8_000_000;
const DEEPEST_INDENT = 6;

/** Every move and side line. Only the rows in sight are drawn, so a game can be of any length. */
export class MoveList implements ReactiveController {
  readonly #host: LitElement;
  readonly #list: PartSize;
  #rows: Rows | undefined;
  /** The size that the list had when it was last drawn. */
  #size: Size | undefined;
  #rowHeight = ROW_REMS * 16;
  /** How far the list is scrolled, as if it had its full height. */
  #scrolled = 0;
  /** The move last scrolled to, and the scroll position that is yet to be set for it. */
  #followed: MoveNode | undefined;
  #scrollTo: number | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    this.#list = new PartSize(host, '.moves');
    host.addController(this);
  }

  /** Says that moves were added, deleted or reordered. */
  invalidate(): void {
    this.#rows = this.#followed = undefined;
  }

  hostUpdated(): void {
    const { part } = this.#list;
    if (part && this.#scrollTo !== undefined) part.scrollTop = this.#scrollTo;
    this.#scrollTo = undefined;
  }

  render(showing: Showing, marks: readonly MoveMark[]): TemplateResult {
    if (!this.#rows?.nodes.includes(showing.node)) this.#rows = rowsOf(showing.root);
    const { nodes, depths } = this.#rows;
    const current = nodes.indexOf(showing.node);
    if (this.#size !== this.#list.size) this.#resize();
    const { height = 0 } = this.#size ?? {};
    const rowHeight = this.#rowHeight;
    const full = nodes.length * rowHeight;
    const range = Math.max(0, full - height);
    const pace = full > TALLEST ? range / (TALLEST - height) : 1;
    if (this.#followed !== showing.node) {
      this.#followed = showing.node;
      // The list moves only as far as it must, so that a row stays under the pointer that chose it.
      const top = current * rowHeight;
      const margin = Math.min(rowHeight, height / 4);
      const least = top + rowHeight + margin - height;
      this.#scrolled = Math.max(0, Math.min(Math.max(this.#scrolled, least), top - margin, range));
      this.#scrollTo = this.#scrolled / pace;
    }
    const first = Math.max(0, Math.floor(this.#scrolled / rowHeight) - SPARE_ROWS);
    const end = first + Math.ceil(height / rowHeight) + 2 * SPARE_ROWS;
    const offset = first * rowHeight - this.#scrolled + this.#scrolled / pace;

    const row = (node: MoveNode, index: number): TemplateResult => {
      const depth = Math.min(depths[index] ?? 0, DEEPEST_INDENT);
      const mistake = marks.find((mark) => mark.node === node && mark.kind === 'mistake');
      const sentence = showing.sentenceOf(node);
      return html`<div
        part="move"
        class="move inline ${depth > 0 ? 'aside' : ''} ${startsSideLine(node) ? 'branch' : ''}"
        id="row-${index}"
        role="option"
        aria-selected=${index === current}
        aria-posinset=${index + 1}
        aria-setsize=${nodes.length}
        title=${[sentence, mistake?.label, node.note].filter(Boolean).join('\n')}
        .style=${`--_depth:${depth}`}
        @click=${() => showing.goToNode(node)}
      >
        ${depth > 0 ? html`<span class="spoken">Side line:</span>` : nothing}
        <span class="number">${node.number || ''}</span>
        <span class="words"
          >${inColor(sentence)} ${mistake && html`<strong>${mistake.label}</strong>`}
          ${node.note && html`<i>${node.note}</i>`}</span
        >
      </div>`;
    };

    return html`<div
      part="moves"
      class="moves"
      role="listbox"
      tabindex="0"
      aria-label="Moves"
      aria-activedescendant=${current >= first && current < end ? `row-${current}` : nothing}
      @scroll=${({ target }: EventFrom<Element>) => {
        const scrolled = target.scrollTop * pace;
        if (Math.abs(scrolled - this.#scrolled) < pace) return;
        this.#scrolled = scrolled;
        this.#host.requestUpdate();
      }}
      @keydown=${(event: KeyboardEvent) => {
        const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (!step) return;
        event.preventDefault();
        showing.goToNode(nodes[current + step] ?? showing.node);
      }}
    >
      <div .style=${`height:${Math.min(full, TALLEST)}px;padding-top:${offset}px`}>
        ${repeat(
          nodes.slice(first, end),
          (node) => node,
          (node, index) => row(node, first + index),
        )}
      </div>
    </div>`;
  }

  #resize(): void {
    this.#size = this.#list.size;
    this.#rowHeight = ROW_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize);
    this.#followed = undefined;
  }
}
