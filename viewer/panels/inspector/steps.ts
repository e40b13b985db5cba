import { html, nothing, type TemplateResult } from 'lit';
import type { Position } from '../../../src/engine/position.js';
import { type State, transitionLabel, transitionsOf } from '../../../src/statechart/statechart.js';
import type { Moment } from './moment.js';

/** The names of the innermost active states. */
function innermost({ view: { states } }: Position): string {
  return states
    .filter((path) => !states.some((other) => other.startsWith(`${path}.`)))
    .map((path) => path.slice(path.lastIndexOf('.') + 1))
    .join(' + ');
}

/** The move that led here, as it was seen, and a button for each of the machine's steps within it. */
export function renderSteps(
  chart: State,
  { node, steps, position }: Moment,
  move: string,
  chosen: number | undefined,
  choose: (step: number | undefined) => void,
): TemplateResult {
  const button = (step: number | undefined, label: unknown): TemplateResult =>
    html`<button aria-pressed=${step === chosen} @click=${() => choose(step)}>${label}</button>`;
  const buttons = steps.map((step, index) =>
    button(index, html`<b>${index + 1}</b> ${innermost(step.position)}`),
  );
  const step = chosen === undefined ? undefined : steps[chosen];
  const taken = transitionsOf(chart).filter(({ id }) => step?.transitions.includes(id));
  const subject = node.parent ? html`Move ${node.number}, <code>${move}</code>,` : html`The game`;
  const outcome = step
    ? html`step ${steps.indexOf(step) + 1}: <code>${taken.map(transitionLabel).join(' + ')}</code>`
    : html`${node.parent ? 'ends' : 'starts'} in <code>${innermost(position)}</code>`;
  return html`<p class="move">${subject} ${outcome}</p>
    ${
      steps.length > 1
        ? html`<div class="steps" role="group" aria-label="The steps of this move">
            ${button(undefined, 'Whole move')}${buttons}
          </div>`
        : nothing
    }`;
}
