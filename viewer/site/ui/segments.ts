import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';

/** A choice of a few values, as a row of radio buttons. Each button keeps its value when the row changes. */
export function segmentsView<T>(
  legend: string,
  values: readonly T[],
  labelOf: (value: T) => string,
  chosen: T,
  choose: (value: T) => unknown,
): TemplateResult {
  const segment = (value: T): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${legend}
        .checked=${live(value === chosen)}
        @change=${() => choose(value)}
      />
      ${labelOf(value)}
    </label>`;
  return html`<fieldset>
    <legend>${legend}</legend>
    <div class="segments">${repeat(values, (value) => value, segment)}</div>
  </fieldset>`;
}
