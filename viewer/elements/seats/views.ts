import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { seatNumbers } from '../../../src/game/seats/seats.js';
import type { Sheet } from '../../../src/game/table.js';
import { inColor } from '../moves/sentences.js';
import type { EventFrom } from '../shared/forms.js';

/** The points of each hand, and the totals. With `lastOnly`, the earlier hands are left out. */
export function sheetView({ columns, hands, totals }: Sheet, lastOnly = false): TemplateResult {
  const row = (title: string, points: readonly number[], note?: string): TemplateResult =>
    html`<tr title=${note ?? nothing}>
      <th scope="row">${title}</th>
      ${points.map((each) => html`<td>${each}</td>`)}
    </tr>`;
  const rows = hands.map(({ points, note }, index) => row(`Hand ${index + 1}`, points, note));
  return html`<table part="sheet" class="sheet" aria-label="Score sheet">
    <thead>
      <tr>
        <td></td>
        ${columns.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${lastOnly ? rows.at(-1) : rows}
    </tbody>
    <tfoot>
      ${row('Total', totals)}
    </tfoot>
  </table>`;
}

/** How the last hand went, and where that leaves the scores. */
export const handResultView = (sheet: Sheet): TemplateResult =>
  html`<p class="result">${inColor(sheet.hands.at(-1)?.note ?? '')}.</p>
    ${sheetView(sheet, true)}`;

export const scoredView = (sheet: Sheet | undefined, goOn: () => void): TemplateResult =>
  html`<div part="scored" class="scored">
    ${sheet && handResultView(sheet)}
    <button part="button" class="primary go-on" @click=${goOn}>Next hand</button>
  </div>`;

/** What stands in place of the game while a device is handed on. */
export const coverView = (seat: number, goOn: () => void): TemplateResult =>
  html`<div part="cover" class="cover">
    <strong role="status">Hand over to seat ${seat}</strong>
    <span>The others should look away.</span>
    <button part="button" class="go-on" @click=${goOn}>Show seat ${seat}’s cards</button>
  </div>`;

export const seatMenu = (
  seat: number,
  seats: number,
  choose: (seat: number) => void,
): TemplateResult =>
  html`<label class="inline">
    Watch from
    <select @change=${({ target }: EventFrom<HTMLSelectElement>) => choose(Number(target.value))}>
      ${seatNumbers(seats).map(
        (each) =>
          html`<option value=${each} .selected=${live(each === seat)}>Seat ${each}</option>`,
      )}
    </select>
  </label>`;
