import { html, nothing, type TemplateResult } from 'lit';
import type { Trace } from '../../../../src/core/rules/rule.js';
import { counted } from '../../../../src/core/text/words.js';
import { icon } from '../../../elements/shared/icons.js';

const MARKS = { passed: 'check', failed: 'close', skipped: 'minus' } as const;

export const renderMark = (verdict: Trace['verdict']): TemplateResult => icon(MARKS[verdict]);

/** Whether a rule's reason is, or is part of, the reason of the rule around it. */
const explains = (inner: Trace, outer: Trace): boolean =>
  inner.refusal !== undefined && (outer.refusal?.reason.includes(inner.refusal.reason) ?? false);

const sizeOf = ({ children }: Trace): number =>
  children.reduce((size, child) => size + 1 + sizeOf(child), 0);

/** A rule's part in the verdict: the move was accepted, the rule caused its refusal, or neither. */
type Bearing = 'accepted' | 'cause' | 'aside';

function renderRule(trace: Trace, bearing: Bearing): TemplateResult {
  const { name, verdict, refusal, children } = trace;
  // A reason is written once, by the innermost rule that gives it.
  const isOwnReason = refusal && !children.some((child) => explains(child, trace));
  const row = html`${renderMark(verdict)}
    <span>
      <code>${name}</code> <span class="verdict">${verdict}</span>
      ${children.length ? html`<span class="more">${counted(sizeOf(trace), 'rule')}</span>` : nothing}
      ${isOwnReason ? html`<span class="reason">${refusal.reason}</span>` : nothing}
    </span>`;
  const look = `rule ${verdict} ${bearing}`;
  // Expand the rules that led to the refusal, and collapse the others.
  const rule = children.length
    ? html`<details .open=${bearing !== 'aside'}>
        <summary class=${look}>${row}</summary>
        ${renderRules(trace, bearing)}
      </details>`
    : html`<div class=${look}>${row}</div>`;
  return html`<li data-rule=${name} data-verdict=${verdict}>${rule}</li>`;
}

/** The rules inside a rule, as a tree. One that failed, such as an `if`, need not be the cause. */
export function renderRules(
  outer: Trace,
  bearing: Bearing = outer.refusal ? 'cause' : 'accepted',
): TemplateResult {
  const rules = outer.children.map((inner) =>
    renderRule(inner, bearing === 'cause' && !explains(inner, outer) ? 'aside' : bearing),
  );
  return html`<ul>
    ${rules}
  </ul>`;
}
