import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** A choice of a few values, as a row of radio buttons. */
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
    <div class="segments">${values.map(segment)}</div>
  </fieldset>`;
}
