import { css } from 'lit';
import { blocks } from '../../elements/shared/blocks.js';

/** What the inspector's parts have in common. Their colours come down from the shell's theme. */
export const sharedStyles = [
  blocks,
  css`
    :host {
      display: block;
      --_mono: Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace;
      --_changed: color-mix(in srgb, var(--_highlight) 16%, var(--_surface));
    }
    code {
      font: 0.8125rem var(--_mono);
      overflow-wrap: anywhere;
    }
  `,
];
