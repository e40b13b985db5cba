import type { ELK, ElkExtendedEdge, ElkNode, ElkShape } from 'elkjs/lib/elk-api.js';
import { type State, statesOf } from '../statechart.js';
import { elkGraph, ids, INSET } from './elk-graph.js';
import type { Box, Point } from './geometry.js';
import { arrowsOf, headingOf, type Stack } from './stack.js';

export interface PlacedState {
  readonly state: State;
  readonly box: Box;
  readonly heading: Stack & Point;
  /** The dot, and the arrow from it to the initial state. */
  readonly start: { readonly dot: Box; readonly route: readonly Point[] } | undefined;
}

export interface PlacedArrow {
  readonly route: readonly Point[];
  readonly label: Stack & Point;
}

/** A statechart with a place for everything. States come outermost first. */
export interface ChartLayout {
  readonly chart: State;
  readonly width: number;
  readonly height: number;
  readonly states: readonly PlacedState[];
  readonly arrows: readonly PlacedArrow[];
}

/** The width of the inspector's column, past which a chart gives up straight lines to fit. */
const COLUMN_WIDTH = 440;

async function runElk(chart: State): Promise<ElkNode> {
  // ELK is large, so it is loaded when the first chart is laid out.
  const { default: Elk } = await import('elkjs/lib/elk.bundled.js');
  // Its types describe an ES module, and it is a CommonJS one.
  const elk = new (Elk as unknown as new () => ELK)();
  const straight = await elk.layout(elkGraph(chart, 'straight'));
  if (boxOf(straight).width <= COLUMN_WIDTH) return straight;
  const narrow = await elk.layout(elkGraph(chart, 'narrow'));
  return boxOf(narrow).width < boxOf(straight).width ? narrow : straight;
}

const nodesOf = (node: ElkNode): ElkNode[] => [node, ...(node.children ?? []).flatMap(nodesOf)];

function boxOf({ x = 0, y = 0, width = 0, height = 0 }: ElkShape = {}): Box {
  const round = Math.round;
  return { x: round(x), y: round(y), width: round(width), height: round(height) };
}

function routeOf(edge: ElkExtendedEdge | undefined): Point[] {
  return (edge?.sections ?? [])
    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
}

/** Lays a statechart out from top to bottom. The same chart always gets the same layout. */
export async function layOut(chart: State): Promise<ChartLayout> {
  const graph = await runElk(chart);
  const nodes = new Map(nodesOf(graph).map((node) => [node.id, node]));
  const edges = new Map(graph.edges?.map((edge) => [edge.id, edge]));
  const box = (id: string): Box => boxOf(nodes.get(id));

  const arrows = arrowsOf(chart).map(({ id, label }) => {
    const edge = edges.get(ids.arrow(id));
    return { route: routeOf(edge), label: { ...label, ...boxOf(edge?.labels?.[0]) } };
  });

  const states = statesOf(chart).map((state): PlacedState => {
    const { path, initial } = state;
    const frame = box(ids.state(path));
    const start = initial
      ? { dot: box(ids.start(path)), route: routeOf(edges.get(ids.startArrow(path))) }
      : undefined;
    const { x, y } = state.states.length
      ? box(ids.heading(path))
      : { x: frame.x + INSET.simple, y: frame.y + INSET.simple };
    return { state, box: frame, heading: { ...headingOf(state), x, y }, start };
  });
  const { width, height } = boxOf(graph);
  return { chart, width, height, states, arrows };
}
