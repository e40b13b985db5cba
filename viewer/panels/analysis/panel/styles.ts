import { css } from 'lit';
import { blocks } from '../../../elements/shared/blocks.js';
import { theme } from '../../../elements/shared/theme.js';

const panel = css`
  :host {
    position: relative;
    display: block;
    font-size: 0.9rem;
    line-height: 1.4;
  }
  .questions,
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  button {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
  }
  .open-card {
    margin-top: 0.5rem;
  }
  .open-card p {
    flex-basis: 100%;
    font-size: 0.8rem;
  }
  .ranking {
    margin: -0.3rem -0.5rem;
  }
  .ranking button {
    flex-wrap: wrap;
    gap: 0 0.4rem;
    justify-content: start;
    width: 100%;
    font-weight: normal;
    text-align: start;
    white-space: normal;
  }
  .ranking button > span {
    flex: 1 1 7rem;
  }
  .ranking button > .worth {
    flex: none;
    text-align: end;
  }
  .ranking small {
    display: block;
  }
  .bounds {
    width: 100%;
    height: 0.35rem;
    border-radius: 1rem;
    background: linear-gradient(
      to right,
      var(--_accent) var(--_floor),
      color-mix(in srgb, var(--_accent) 40%, transparent) 0 var(--_ceiling),
      var(--_surface) 0
    );
    forced-color-adjust: none;
  }
  .answer {
    gap: 0.5rem;
    margin-top: 0.5rem;
    padding: 0.6rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--_raised);
    overflow-wrap: anywhere;
  }
  .progress span {
    flex: 1;
  }
  .progress button {
    flex: none;
  }
  /* It stays in the page, so that a screen reader hears it fill. */
  .said:not(:has(p)) {
    position: absolute;
  }
  .text {
    font-weight: 600;
  }
  .good .text {
    color: var(--_accent);
  }
  .bad .text {
    color: var(--_danger);
  }
`;

export const panelStyles = [theme, blocks, panel];
