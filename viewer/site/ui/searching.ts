import { html, type TemplateResult } from 'lit';
import type { Job } from '../../elements/shared/job.js';

/** Says what a search is doing, and offers to stop it. */
export function searchingView(search: Job, doing: string): TemplateResult {
  // Stop may appear under the second click of a double click on the button that began the search.
  const stop = ({ detail }: MouseEvent): void => {
    if (detail <= 1) search.stop();
  };
  return html`<div class="searching inline">
    <span role="status">${doing}</span>
    <button type="button" @click=${stop}>Stop</button>
  </div>`;
}
