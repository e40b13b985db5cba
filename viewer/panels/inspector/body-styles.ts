import { css } from 'lit';
import { sharedStyles } from './shared-styles.js';

export const bodyStyles = [
  sharedStyles,
  css`
    :host {
      container-type: inline-size;
      position: relative;
      font-size: 0.875rem;
      line-height: 1.4;
    }
    .panels {
      gap: 0.75rem;
    }
    .machine {
      gap: 0.5rem;
    }
    /* Beside the rules the chart may be taller, since it no longer pushes them out of sight. */
    @container (min-width: 42rem) {
      .panels {
        --_chart-height: max(16rem, 100vh - 16rem);
        grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
      }
    }
    .steps {
      display: flex;
      flex-wrap: wrap;
      gap: 0.25rem;
      /* A move may take thousands of steps. */
      max-height: 6.75rem;
      margin: -0.25rem;
      padding: 0.25rem;
      overflow: auto;
    }
    .steps button {
      min-height: 1.75rem;
      padding: 0 0.5rem;
      font-size: 0.8125rem;
    }
    .search:has(span) {
      justify-content: space-between;
      padding: 0.375rem 0.625rem;
      border-top: 1px solid var(--_border);
      background: var(--_changed);
    }
    .to-refusal {
      width: 100%;
      margin-bottom: 0.625rem;
      color: var(--_danger);
    }
    details,
    cardtape-inspector-stately {
      border-top: 1px solid var(--_border);
    }
    details[open] {
      padding-bottom: 0.75rem;
    }
  `,
];
