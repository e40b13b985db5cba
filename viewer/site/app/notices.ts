import { html, nothing, type TemplateResult } from 'lit';
import { formatCounted } from '../../../src/analysis/stats/figures.js';
import type { Trouble } from '../storage/library.js';
import { icon } from '../ui/icons.js';
import type { Progress } from './load-source.js';
import type { Notice, SiteState } from './site-state.js';

const TROUBLES: Readonly<Record<Trouble, string>> = {
  full: "This browser's storage is full. Delete games from the library to make room, or download yours",
  refused: 'This browser does not allow storage. Download your game',
};

function noticeView(site: SiteState, notice: Notice): TemplateResult {
  const { kind, text, action } = notice;
  const act = (): void => {
    site.dismiss(notice);
    action?.run();
  };
  return html`<div class="toast ${kind}" role=${kind === 'error' ? 'alert' : nothing}>
    <span>${text}</span>
    ${action && html`<button @click=${act}>${action.label}</button>`}
    <button class="quiet" aria-label="Dismiss" @click=${() => site.dismiss(notice)}>
      ${icon('close')}
    </button>
  </div>`;
}

/** The count is kept from a screen reader, which would read it out at every change. */
const progressView = ({ done, total, unit }: Progress): TemplateResult =>
  html`<div class="toast opening">
    Opening…
    <progress aria-label="Opening" max=${total} value=${done}></progress>
    <small aria-hidden="true">${done.toLocaleString('en')} of ${formatCounted(total, unit)}</small>
  </div>`;

/** What the site has to say: that it is not saving, for as long as that is so, and its notices. */
export function notices(site: SiteState): TemplateResult {
  const { trouble } = site.library;
  return html`
    ${
      trouble &&
      html`<p class="callout" role="alert">
        ${icon('warning')}
        <span
          ><strong>Not saving.</strong> ${TROUBLES[trouble]} from Share before you close the
          page.</span
        >
      </p>`
    }
    <div class="toasts" aria-live="polite">
      ${site.progress && progressView(site.progress)}
      ${site.notices.map((each) => noticeView(site, each))}
    </div>
  `;
}
