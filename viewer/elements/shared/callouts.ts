import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icons.js';

/** Says what went wrong, if anything did. */
export const problemView = (problem: string | undefined): TemplateResult | typeof nothing =>
  problem ? html`<p class="callout error" role="alert">${problem}</p>` : nothing;

export const warningView = (warning: unknown, role: 'note' | 'alert' = 'note'): TemplateResult =>
  html`<p class="callout" role=${role}>${icon('warning')} <span>${warning}</span></p>`;
