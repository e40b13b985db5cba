import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Cursor } from '../../../src/replay/cursor.js';
import type { MoveNode } from '../../../src/replay/move-tree.js';
import { readStatechart, type State } from '../../../src/statechart/statechart.js';
import { element } from '../../elements/shared/element.js';
import { fileRefusalOf, type MoveRequest } from '../../elements/shared/file-refusal.js';
import { bodyStyles } from './body-styles.js';
import './chart/chart-view.js';
import './context/context-view.js';
import { JumpController, type NamedGoal } from './jump-controller.js';
import { type Moment, momentAt, type Passage, passageOf } from './moment.js';
import './rules/rules-view.js';
import type { Found } from './search.js';
import './stately-button.js';
import { renderSteps } from './steps.js';

/** What is on show. It is not updated while the inspector is hidden, which saves the work. */
interface Shown {
  readonly cursor: Cursor;
  readonly chart: State;
  readonly moment: Moment;
  readonly passage: Passage;
}

/** Everything inside `<cardtape-inspector>`. */
@element('cardtape-inspector-body')
export class InspectorBody extends LitElement {
  static override styles = bodyStyles;

  @property({ attribute: false }) cursor: Cursor | undefined;
  @property({ attribute: false }) node: MoveNode | undefined;
  @property({ attribute: false }) seat = 1;
  @property({ attribute: false }) covered = false;
  @property({ attribute: false }) reveal = false;
  @property({ attribute: false }) refused: MoveRequest | undefined;
  @property({ attribute: false }) displayed = false;
  @property({ attribute: false }) statelyUrl: string | undefined;

  /** The step to show when the cursor is at this node. */
  @state() private chosen: Found | undefined;

  #shown: Shown | undefined;

  readonly #jump = new JumpController(this, (found) => {
    this.chosen = found;
    this.cursor?.goTo(found.node.number);
  });

  get #step(): number | undefined {
    return this.chosen?.node === this.node ? this.chosen?.step : undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { cursor, node } = this;
    if (changed.has('node')) {
      this.#jump.stop();
      if (this.chosen?.node !== node) this.chosen = undefined;
    }
    if (!cursor || !node || this.covered) this.#shown = undefined;
    else if (this.displayed && changed.size > 0) this.#shown = this.#show(cursor, node);
  }

  #show(cursor: Cursor, node: MoveNode): Shown {
    const { recording } = cursor;
    const last = this.#shown?.cursor.recording === recording ? this.#shown : undefined;
    const chart = last?.chart ?? readStatechart(recording.game, recording.options);
    const moment = last?.moment.node === node ? last.moment : momentAt(recording, node);
    return { cursor, chart, moment, passage: passageOf(moment, this.#step) };
  }

  protected override render(): TemplateResult {
    const absence = this.covered ? 'The game is covered between turns.' : 'No game is open.';
    return html`${this.#shown ? this.#renderGame(this.#shown) : html`<p>${absence}</p>`}
      <cardtape-inspector-stately
        .cursor=${this.cursor}
        .reveal=${this.reveal}
        .url=${this.statelyUrl}
      ></cardtape-inspector-stately>`;
  }

  #renderWayTo(cursor: Cursor, { at }: MoveRequest): TemplateResult {
    return html`<button class="to-refusal" @click=${() => cursor.goToNode(at)}>
      Show why move ${at.number + 1} of the file was refused
    </button>`;
  }

  #renderGame({ cursor, chart, moment, passage }: Shown): TemplateResult {
    const { node } = moment;
    const choose = (step: number | undefined): void => {
      this.chosen = { node, step };
    };
    const move = this.reveal ? node.move : cursor.recording.moveSeenBy(node, this.seat);
    const ofFile = fileRefusalOf(cursor.recording);
    return html`<div class="panels stack">
      <div class="machine stack">
        <cardtape-inspector-chart
          .chart=${chart}
          .passage=${passage}
          .onChoose=${(goal: NamedGoal) => this.#jump.start(cursor, goal)}
        >
          <div class="search inline" role="status">${this.#jump.render()}</div>
        </cardtape-inspector-chart>
        ${renderSteps(chart, moment, move, this.#step, choose)}
      </div>
      <div>
        <details open>
          <summary>Rules</summary>
          ${ofFile && ofFile.at !== node ? this.#renderWayTo(cursor, ofFile) : nothing}
          <cardtape-inspector-rules
            .moment=${moment}
            .move=${move}
            .seat=${this.seat}
            .refused=${[this.refused, ofFile].find((request) => request?.at === node)}
            .reveal=${this.reveal}
          ></cardtape-inspector-rules>
        </details>
        <details open>
          <summary>Context</summary>
          <cardtape-inspector-context
            .passage=${passage}
            .seat=${this.seat}
            .deal=${cursor.recording.deal}
            .reveal=${this.reveal}
          ></cardtape-inspector-context>
        </details>
      </div>
    </div>`;
  }
}
