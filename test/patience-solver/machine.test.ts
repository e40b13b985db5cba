// The solver against a search of every position through the machine.
import { describe, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { tableSchema } from '../../machines/patience/checks/table-shape.js';
import { positionKey } from '../../src/engine/position-key.js';
import { Position } from '../../src/index.js';
import { reachesMoreThan } from './many-positions.js';
import { scramble } from './positions.js';
import { families, smallGame } from './small-games.js';
import { budgetOf, SCALE, solverFor, verdictOf } from './support.js';

const gamesOf = (family) => (family === 'mixed' ? 120 : 28) * SCALE;
const tinyGame = (family, seed) => smallGame(family, seed, [3 + (seed % 2), 2]);
const MOST_POSITIONS = 250;

/** Every position that can be reached, each with whether it can be won. Nothing if there are many. */
function explore(start) {
  if (reachesMoreThan(MOST_POSITIONS, start)) return undefined;
  const nodes = new Map([[positionKey(start), { position: start, parents: [] }]]);
  for (const node of nodes.values()) {
    if (nodes.size > MOST_POSITIONS) return undefined;
    for (const { text } of node.position.legalMoves()) {
      const { position } = node.position.try(text);
      const key = positionKey(position);
      if (!nodes.has(key)) nodes.set(key, { position, parents: [] });
      nodes.get(key).parents.push(node);
    }
  }
  const winning = new Set([...nodes.values()].filter((node) => node.position.outcome === 'won'));
  for (const node of winning) for (const parent of node.parents) winning.add(parent);
  return [...nodes.values()].map((node) => ({ position: node.position, wins: winning.has(node) }));
}

const dealt = (game, seed) => Position.start(game, { seed });

describe.each(families)('%s', (family) => {
  test.each([
    ['a deal', dealt],
    ['a position set up by hand', scramble],
  ])('every position that follows %s gets the verdict of the machine', (_, startOf) => {
    const met = { winnable: 0, unwinnable: 0 };
    for (let seed = 1; seed <= gamesOf(family); seed++) {
      const start = startOf(tinyGame(family, seed).game, seed);
      const solver = solverFor(start);
      // Only a mixed game may be one that the solver declines.
      if (!solver && family === 'mixed') continue;
      for (const [index, { position, wins }] of (explore(start) ?? []).entries()) {
        if (position.outcome !== 'playing') continue;
        const verdict =
          index % 8 === 0
            ? verdictOf(solver, position)
            : solver.solve(position.context, budgetOf()).verdict;
        expect(verdict, `seed ${seed}, position ${index}`).toBe(wins ? 'winnable' : 'unwinnable');
        met[verdict]++;
      }
    }
    expect(met.winnable).toBeGreaterThan(20);
    expect(met.unwinnable).toBeGreaterThan(20);
  });
});

/** The keys of a JSON schema, and the words that each may hold, as paths such as `.stock.to=waste`. */
function pathsOfSchema(schema, path = '') {
  const { properties = {}, items = [], anyOf = [], oneOf = [] } = schema;
  const words = [schema.enum, schema.const].flat().filter((word) => typeof word === 'string');
  return [
    path,
    ...words.map((word) => `${path}=${word}`),
    ...[items, anyOf, oneOf].flat().flatMap((part) => pathsOfSchema(part, path)),
    ...Object.entries(properties).flatMap(([key, part]) => pathsOfSchema(part, `${path}.${key}`)),
  ];
}

function pathsOfValue(value, path = '') {
  if (value === undefined) return [];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => pathsOfValue(item, path))];
  if (typeof value !== 'object') return [path, `${path}=${value}`];
  const keys = Object.entries(value).flatMap(([key, part]) => pathsOfValue(part, `${path}.${key}`));
  return [path, ...keys];
}

test('the tiny games use every key and word of the language', () => {
  const used = new Set(
    families.flatMap((family) =>
      Array.from({ length: gamesOf(family) }, (_, index) =>
        pathsOfValue(tinyGame(family, index + 1).table),
      ).flat(),
    ),
  );
  const language = pathsOfSchema(z.toJSONSchema(tableSchema));
  expect(language).toContain('.tableau.fillsFrom=waste');
  expect(language.filter((path) => !used.has(path))).toEqual([]);
});
