import fc from 'fast-check';
import { expect, it } from 'vitest';
import { layOut } from '../../src/statechart/drawing/layout.js';
import { statesOf, transitionsOf } from '../../src/statechart/statechart.js';
import { catalogue } from '../support/games.js';
import { chartOf } from './charts.js';

const overlaps = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The box of each straight stretch of a route. */
const stretchesOf = (route) =>
  route.slice(1).map((to, index) => ({
    x: Math.min(route[index].x, to.x),
    y: Math.min(route[index].y, to.y),
    width: Math.abs(route[index].x - to.x),
    height: Math.abs(route[index].y - to.y),
  }));

const { shape } = fc.letrec((tie) => ({
  shape: fc.record({
    isParallel: fc.boolean(),
    inner: fc.array(fc.oneof({ maxDepth: 2 }, fc.record({ isFinal: fc.boolean() }), tie('shape')), {
      minLength: 1,
      maxLength: 3,
    }),
  }),
}));

function stateOf({ isParallel, isFinal, inner = [] }, path) {
  const states = inner.map((each, at) => stateOf(each, `${path}${path && '.'}s${at}`));
  const nested = isParallel ? 'parallel' : 'compound';
  const type = states.length ? nested : isFinal ? 'final' : 'atomic';
  const initial = type === 'compound' ? states[0].path : undefined;
  return {
    path,
    name: path || 'game',
    type,
    initial,
    entry: [],
    exit: [],
    transitions: [],
    states,
  };
}

/** Any nesting of states, with transitions between any two of them. */
const anyChart = fc
  .tuple(shape, fc.array(fc.tuple(fc.nat(), fc.option(fc.nat())), { maxLength: 10, size: 'max' }))
  .map(([nesting, ends]) => {
    const chart = stateOf(nesting, '');
    const states = statesOf(chart);
    for (const [id, [from, to]] of ends.entries()) {
      const { path: source, transitions } = states[from % states.length];
      const target = to === null ? undefined : states[to % states.length].path;
      transitions.push({
        id: `${id}`,
        source,
        target,
        event: 'go',
        guard: 'may',
        actions: ['act'],
      });
    }
    return chart;
  });

it('gives every transition of any chart a place, with no text under other text or a line', async () => {
  const property = fc.asyncProperty(anyChart, async (chart) => {
    const { states, arrows, width, height } = await layOut(chart);
    const stacks = [...states.map((each) => each.heading), ...arrows.map((each) => each.label)];
    const placed = stacks.flatMap(({ rows }) => rows.flatMap((row) => row.transition ?? []));
    expect(new Set(placed)).toEqual(new Set(transitionsOf(chart)));
    for (const stack of stacks) {
      expect(stacks.filter((other) => overlaps(stack, other))).toEqual([stack]);
      expect(stack.x + stack.width).toBeLessThanOrEqual(width);
      expect(stack.y + stack.height).toBeLessThanOrEqual(height);
    }
    for (const { route, label } of arrows) {
      expect(route.length).toBeGreaterThan(1);
      const crossed = stacks.filter((each) => stretchesOf(route).some((it) => overlaps(it, each)));
      expect(crossed.filter((each) => each !== label)).toEqual([]);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it.each(['mod10', 'klondike', 'blackjack'])('fits the chart of %s to a column', async (id) => {
  const { width } = await layOut(chartOf(catalogue.find(id)));
  expect(width).toBeLessThanOrEqual(600);
});
