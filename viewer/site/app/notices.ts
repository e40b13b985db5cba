import { html, nothing, type TemplateResult } from 'lit';
import { formatCounted } from '../../../src/analysis/stats/figures.js';
import { warningView } from '../../elements/shared/callouts.js';
import { iconButton } from '../../elements/shared/icons.js';
import type { Trouble } from '../storage/library.js';
import type { Progress } from './load-source.js';
import type { Notice, SiteState } from './site-state.js';

const TROUBLES: Readonly<Record<Trouble, string>> = {
  full: "This browser's storage is full. Delete games from the library to make room, or download yours",
  refused: 'This browser does not allow storage. Download your game',
};

function troubleView(trouble: Trouble): TemplateResult {
  const advice = `${TROUBLES[trouble]} from Share before you close the page.`;
  return warningView(html`<strong>Not saving.</strong> ${advice}`, 'alert');
}

function noticeView(site: SiteState, notice: Notice): TemplateResult {
  const { kind, text, action } = notice;
  const act = (): void => {
    site.dismiss(notice);
    action?.run();
  };
  return html`<div class="toast panel inline ${kind}" role=${kind === 'error' ? 'alert' : nothing}>
    <span>${text}</span>
    ${action && html`<button @click=${act}>${action.label}</button>`}
    ${iconButton('close', 'Dismiss', () => site.dismiss(notice))}
  </div>`;
}

/** The count is kept from a screen reader, which would read it out at every change. */
const progressView = ({ done, total, unit }: Progress): TemplateResult =>
  html`<div class="toast panel inline opening">
    Opening…
    <progress aria-label="Opening" max=${total} value=${done}></progress>
    <small aria-hidden="true">${done.toLocaleString('en')} of ${formatCounted(total, unit)}</small>
  </div>`;

/** What the site has to say: that it is not saving, for as long as that is so, and its notices. */
export function notices(site: SiteState): TemplateResult {
  const { trouble } = site.library;
  return html`
    ${trouble && troubleView(trouble)}
    <div class="toasts" aria-live="polite">
      ${site.progress && progressView(site.progress)}
      ${site.notices.map((each) => noticeView(site, each))}
    </div>
  `;
}
