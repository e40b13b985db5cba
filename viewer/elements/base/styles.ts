import { css } from 'lit';
import { cardStyles } from '../../board/cards/styles.js';
import { boardStyles } from '../../board/styles.js';
import { moveListStyles } from '../moves/styles.js';
import { seatStyles } from '../seats/styles.js';
import { bandPlotStyles } from '../shared/band-plot.js';
import { controls } from '../shared/controls.js';
import { theme } from '../shared/theme.js';
import { feltStyles } from './felt-styles.js';
import { graphStyles } from './graph.js';
import { phoneStyles } from './phone-styles.js';

const frame = css`
  :host {
    position: relative;
    display: block;
    width: 100%;
    container-type: inline-size;
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.4;
  }
  .game {
    --_turn-row: 3.25rem;
    --_sentence: 3.1rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    border-radius: 0.75rem;
    background: var(--_surface);
  }
  .game.dealt {
    box-shadow: 0 0 0 1px var(--_border);
  }
  .main,
  .table,
  .side {
    display: flex;
    flex-direction: column;
  }
  .main {
    max-height: max(20rem, var(--cardtape-height, 100svh - 6rem));
  }
  .side {
    gap: 0.5rem;
    padding: 0.6rem;
    overflow-wrap: anywhere;
  }
  @container (min-width: 52rem) {
    .game {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .side {
      width: var(--cardtape-side-width, 20rem);
    }
    .main {
      position: sticky;
      top: 0;
      align-self: start;
    }
    .table {
      border-radius: 0.75rem 0 0.75rem;
    }
  }
  p {
    margin: 0 0 0.5rem;
  }
  details ul {
    margin: 0 0 0.5rem;
    padding-left: 1.1rem;
  }
  .error {
    padding: 0.7rem 1rem;
    border: 1px solid;
    border-radius: 0.5rem;
    background: var(--_surface);
    color: var(--_danger);
    overflow-wrap: anywhere;
  }
  .sentence {
    flex: none;
    margin: 0;
    padding: 0.5rem 0.8rem 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;

const underTable = css`
  .controls {
    flex-wrap: wrap;
    gap: 0.3rem 0.5rem;
    padding: 0.4rem 0.6rem 0.6rem;
  }
  .track {
    flex: 1;
  }
  .steps {
    display: flex;
  }
  .branch-off {
    min-width: 7.4rem;
    margin-left: auto;
    padding-inline: 0.4rem;
  }
  @container (max-width: 36rem) {
    .track {
      flex-basis: 100%;
      order: -1;
    }
    .sentence {
      display: -webkit-box;
      height: var(--_sentence);
      white-space: normal;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
    }
  }
  .icon-only {
    width: min(2.5rem, 11cqw);
    padding: 0;
  }
  .scrubber {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  .scrubber input {
    display: block;
    width: 100%;
    height: 2.25rem;
    margin: 0;
  }
  .counter {
    color: var(--_muted);
    text-align: right;
    white-space: nowrap;
  }
  .review {
    position: absolute;
    inset: auto 0.5rem 0;
    height: 5px;
  }
  .review span {
    position: absolute;
    height: 100%;
    background: var(--_border);
  }
  .review .winnable {
    background: #2f9e62;
  }
  .review .unwinnable {
    background: #d9534f;
  }
  .review .mistake {
    height: 11px;
    margin: -3px -5px;
    border: 1px solid var(--_surface);
    border-radius: 50%;
    background: var(--_danger);
  }
`;

export const gameStyles = [
  theme,
  controls,
  cardStyles,
  boardStyles,
  moveListStyles,
  feltStyles,
  frame,
  seatStyles,
  underTable,
  bandPlotStyles,
  graphStyles,
  phoneStyles,
];
