import { css, html, nothing, type TemplateResult } from 'lit';
import { bestOf } from '../../../src/core/lists.js';
import type { Cursor } from '../../../src/replay/cursor.js';
import { isRecorded, type MoveNode } from '../../../src/replay/move-tree.js';
import { bandPlot } from '../shared/band-plot.js';
import type { GraphPoint, ValueGraph } from '../shared/host.js';

/** How many pixels wide of a mistake a finger may land and still choose it. */
const MISTAKE_REACH = 10;

export const graphStyles = css`
  .graph {
    flex: 1 1 100%;
    order: -2;
    margin: 0;
    color: var(--_muted);
    font-size: 0.75rem;
  }
  .graph figcaption {
    overflow: hidden;
    height: 1.1rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .graph .frame {
    display: flex;
    gap: 0.4rem;
    height: clamp(3rem, 10svh, 5.5rem);
    margin: 0.3rem 0.3rem 0.2rem 0;
  }
  .graph .ends {
    display: flex;
    flex-direction: column-reverse;
    justify-content: space-between;
    line-height: 1;
    text-align: right;
  }
  .graph .field {
    position: relative;
    flex: 1;
    background: var(--_raised);
    cursor: pointer;
  }
  .graph .field > * {
    position: absolute;
  }
  .graph .gap {
    inset-block: -1px;
    background: repeating-linear-gradient(var(--_raised) 0 3px, var(--_border) 0 4px);
  }
  .graph .here {
    height: 100%;
    border-left: 2px solid var(--_text);
    translate: -1px;
  }
  .graph .drop {
    border-left: 2px solid var(--_danger);
    translate: -1px;
  }
  .graph .drop::after {
    content: '';
    position: absolute;
    inset: auto auto -5px -6px;
    border: 5px solid var(--_danger);
    border-radius: 50%;
  }
`;

/** The graph under the table. A click goes to the nearest move; the stepping keys do the same job. */
export function graphView(
  cursor: Cursor,
  { title, ends, line, points, unknown = [] }: ValueGraph,
): TemplateResult {
  const across = (number: number): number => (100 * number) / Math.max(1, line.length - 1);
  const plotted = points.flatMap(({ node, height, range }, index) =>
    // The first value reaches back to the deal.
    [...(index === 0 ? [0] : []), node.number].map((number) => ({
      x: across(number),
      y: 100 * height,
      range: range.map((end) => 100 * end),
    })),
  );
  const here = line.findLastIndex(
    (node) => node.number <= cursor.index && cursor.line[node.number] === node,
  );
  const current = unknown.includes(cursor.node)
    ? 'unknown'
    : points.find(({ node }) => node === cursor.node)?.label;

  function goToNearest({ currentTarget, clientX }: MouseEvent): void {
    if (!(currentTarget instanceof Element) || points.length === 0) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    const { node } = bestOf(
      points,
      ({ node: { number }, missed }) =>
        (missed === undefined ? 0 : MISTAKE_REACH) -
        Math.abs(left + (width * across(number)) / 100 - clientX),
    );
    if (isRecorded(node)) cursor.goToNode(node);
  }

  const drop = ({ node, height, missed }: GraphPoint): unknown =>
    missed === undefined
      ? nothing
      : html`<span
          class="drop"
          .style=${`left:${across(node.number)}%;bottom:${100 * height}%;top:${100 - 100 * missed}%`}
        ></span>`;
  const gap = ({ number }: MoveNode): TemplateResult =>
    html`<span class="gap" .style=${`left:${across(number - 1)}%;width:${across(1)}%`}></span>`;
  return html`<figure part="graph" class="graph">
    <figcaption>${title}${current && `: ${current}`}</figcaption>
    <div class="frame" aria-hidden="true">
      <div class="ends">${ends.map((end) => html`<span>${end}</span>`)}</div>
      <div class="field" @click=${goToNearest}>
        ${bandPlot(plotted)} ${unknown.map(gap)}
        <span class="here" .style=${`left:${across(here)}%`}></span>
        ${points.map(drop)}
      </div>
    </div>
  </figure>`;
}
