import { css, html, type TemplateResult } from 'lit';

/** A value and the ends of its range, all as percentages from the plot's bottom left corner. */
export interface BandPoint {
  readonly x: number;
  readonly y: number;
  readonly range: readonly number[];
}

export const bandPlotStyles = css`
  .band-plot {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .band-plot polygon {
    fill: var(--_accent);
    stroke: none;
    opacity: 0.22;
  }
  .band-plot polyline {
    fill: none;
    stroke: var(--_accent);
    stroke-width: 2;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
`;

/** A line, with its range shaded around it. It stretches to fill its box. */
export function bandPlot(points: readonly BandPoint[]): TemplateResult {
  const path = (heightOf: (point: BandPoint) => number): string[] =>
    points.map((point) => `${point.x},${100 - heightOf(point)}`);
  const lows = path(({ range }) => Math.min(...range));
  const highs = path(({ range }) => Math.max(...range));
  return html`<svg class="band-plot" viewBox="0 0 100 100" preserveAspectRatio="none">
    <polygon points=${[...lows, ...highs.reverse()].join(' ')} />
    <polyline points=${path(({ y }) => y).join(' ')} />
  </svg>`;
}
