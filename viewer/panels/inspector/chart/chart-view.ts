import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { unsafeSVG } from 'lit/directives/unsafe-svg.js';
import { messageOf } from '../../../../src/core/errors.js';
import { type ChartLayout, layOut } from '../../../../src/statechart/drawing/layout.js';
import { drawChart } from '../../../../src/statechart/drawing/svg.js';
import type { State } from '../../../../src/statechart/statechart.js';
import { element } from '../../../elements/shared/element.js';
import { iconButton } from '../../../elements/shared/icons.js';
import type { NamedGoal } from '../jump-controller.js';
import type { Passage } from '../moment.js';
import { ChartParts } from './chart-parts.js';
import { chartStyles } from './chart-styles.js';
import { arrowOf, PanZoom, ZOOM_STEP } from './pan-zoom.js';

/** A statechart that pans and zooms, with a passage lit on it. */
@element('cardtape-inspector-chart')
export class ChartView extends LitElement {
  static override styles = chartStyles;

  @property({ attribute: false }) chart: State | undefined;
  @property({ attribute: false }) passage: Passage | undefined;
  @property({ attribute: false }) onChoose: ((goal: NamedGoal) => unknown) | undefined;

  @state() private drawn: { layout: ChartLayout; markup: string } | undefined;
  @state() private problem = '';

  @query('.window') private window!: HTMLElement;
  @query('.window svg') private drawing!: SVGSVGElement;

  #panZoom: PanZoom | undefined;
  /** After a click the arrow keys stay with the game. They are the chart's once Tab leads here. */
  #wasPointedAt = false;
  #parts: ChartParts | undefined;
  /** A new deal has the same chart, which keeps its layout and its zoom. */
  #definition = '';

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('chart') && this.chart) void this.#draw(this.chart);
  }

  async #draw(chart: State): Promise<void> {
    const definition = JSON.stringify(chart);
    if (definition === this.#definition) return;
    this.#definition = definition;
    this.drawn = undefined;
    this.problem = '';
    try {
      const layout = await layOut(chart);
      if (definition === this.#definition) this.drawn = { layout, markup: drawChart(layout) };
    } catch (error) {
      if (definition === this.#definition) this.problem = messageOf(error);
    }
  }

  protected override updated(changed: PropertyValues): void {
    this.#panZoom ??= new PanZoom(this.window, this.drawing);
    if (changed.has('drawn')) {
      this.#parts = this.drawn && new ChartParts(this.drawing, this.drawn.layout.chart);
      this.#panZoom.reset();
    }
    if (this.passage && (changed.has('drawn') || changed.has('passage'))) {
      this.#panZoom.bringIntoView(this.#parts?.light(this.passage) ?? []);
    }
  }

  #onClick(event: Event): void {
    const part = this.#parts?.partOf(event);
    const goal = part && this.#parts?.goalOf(part);
    if (goal) this.onChoose?.(goal);
  }

  #onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const part = this.#parts?.partOf(event);
    const way = arrowOf(event.key);
    if (way && this.#wasPointedAt) return;
    if (part && way) this.#parts?.focusBeside(part, way.x + way.y);
    else if (part && (event.key === 'Enter' || event.key === ' ')) this.#onClick(event);
    else if (!this.#panZoom?.press(event.key)) return;
    event.preventDefault();
  }

  protected override render(): TemplateResult {
    const { width = 1, height = 1 } = this.drawn?.layout ?? {};
    const waiting = this.problem
      ? html`<p role="alert">The chart could not be drawn: ${this.problem}</p>`
      : html`<p class="muted">Drawing the chart…</p>`;
    const tool = { enabled: this.drawn !== undefined };
    // drawChart escapes every name that it writes.
    return html`<div class="bar inline">
        <span class="muted">Click a state or transition to jump to its next move.</span>
        ${iconButton('minus', 'Zoom out', () => this.#panZoom?.zoom(1 / ZOOM_STEP), tool)}
        ${iconButton('plus', 'Zoom in', () => this.#panZoom?.zoom(ZOOM_STEP), tool)}
        ${iconButton('fit', 'Fit', () => this.#panZoom?.fit(), tool)}
      </div>
      <div
        class="window"
        tabindex="0"
        role="group"
        aria-label="Statechart. Arrow keys pan, plus and minus zoom, and zero fits."
        @click=${this.#onClick}
        @keydown=${this.#onKey}
        @pointerdown=${() => (this.#wasPointedAt = true)}
        @keyup=${({ key }: KeyboardEvent) => (this.#wasPointedAt &&= key !== 'Tab')}
      >
        ${this.drawn ? nothing : waiting}
        <svg viewBox="0 0 ${width} ${height}">${unsafeSVG(this.drawn?.markup)}</svg>
      </div>
      <slot></slot>`;
  }
}
