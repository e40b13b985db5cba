import { css } from 'lit';
import { sharedStyles } from '../shared-styles.js';

export const rulesStyles = [
  sharedStyles,
  css`
    form {
      margin-bottom: 0.625rem;
    }
    input[type='text'] {
      flex: 1;
      width: 0;
      font: 0.8125rem var(--_mono);
      text-overflow: ellipsis;
    }
    .rule {
      display: flex;
      gap: 0.375rem;
      min-height: 1.5rem;
      padding: 0.125rem 0;
      overflow-wrap: anywhere;
      --_verdict: var(--_muted);
    }
    .passed {
      --_verdict: var(--_accent);
    }
    .failed.cause {
      --_verdict: var(--_danger);
    }
    .skipped {
      color: var(--_muted);
    }
    .answer {
      margin-bottom: 0.375rem;
      padding: 0.375rem 0.5rem;
      border-radius: 6px;
      background: color-mix(in srgb, var(--_verdict) 11%, var(--_surface));
    }
    .answer code {
      font-weight: 700;
    }
    .answer + * {
      margin-left: 0.5rem;
    }
    .icon {
      width: 1rem;
      height: 1.4em;
      stroke: var(--_verdict);
    }
    summary.rule {
      font-weight: normal;
    }
    summary.rule::-webkit-details-marker {
      display: none;
    }
    .more {
      margin-left: 0.25rem;
      padding: 0 0.3rem;
      border: 1px solid var(--_border);
      border-radius: 4px;
      color: var(--_muted);
      font-size: 0.75rem;
      white-space: nowrap;
    }
    [open] > summary .more {
      display: none;
    }
    li ul {
      margin-left: 0.47rem;
      padding-left: 0.3rem;
      border-left: 1px solid var(--_border);
    }
    .verdict,
    .reason {
      color: var(--_verdict);
      font-size: 0.8125rem;
    }
    .verdict {
      margin-left: 0.25rem;
      font-size: 0.75rem;
    }
    .reason {
      display: block;
    }
  `,
];
