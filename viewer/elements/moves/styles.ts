import { css } from 'lit';
import { ROW_REMS } from './move-list.js';

export const moveListStyles = css`
  .moves {
    position: relative;
    flex: 1 0 10rem;
    overflow: hidden auto;
    overflow-anchor: none;
    border: 1px solid var(--_border);
    border-radius: 0.5rem;
    contain: strict;
    scrollbar-width: thin;
  }
  .moves > div {
    overflow: clip;
  }
  .move {
    height: ${ROW_REMS}rem;
    margin-left: calc(var(--_depth) * 0.7rem);
    padding: 0 0.5rem;
    font-size: 0.85rem;
    line-height: 1rem;
    cursor: pointer;
  }
  .aside {
    border-left: 2px solid var(--_accent);
  }
  .branch {
    border-top: 1px solid var(--_border);
    border-top-left-radius: 0.5rem;
  }
  .move:hover {
    background: var(--_raised);
  }
  .move[aria-selected='true'] {
    outline: 1px solid transparent;
    background: color-mix(in srgb, var(--_accent) 17%, var(--_surface));
  }
  .number {
    min-width: 1.5rem;
    flex: none;
    color: var(--_muted);
    font-size: 0.75rem;
    text-align: right;
  }
  .words {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .game.arriving [aria-selected='true']:last-child .words {
    opacity: 0;
  }
  i {
    color: var(--_muted);
  }
  .move strong,
  [data-suit='H'],
  [data-suit='D'] {
    color: var(--_danger);
  }
  :host([four-color]) [data-suit='D'] {
    color: light-dark(#0d50b8, #9cc4ff);
  }
  :host([four-color]) [data-suit='C'] {
    color: light-dark(#0e6428, #8fe0a4);
  }
  textarea {
    flex: none;
    max-height: 8rem;
    resize: none;
    field-sizing: content;
  }
  .line-tools {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5rem;
  }
`;
