import { expect } from 'vitest';
import { autoplay, Position } from '../../src/index.js';
import { played } from '../support/games.js';

export async function simulatorFor(game, strategy, options = {}) {
  const { setup } = Position.start(game, { options });
  return game.fastPath.simulator(setup, game.strategies[strategy]);
}

/** A check that a game's simulator ends a seed just as its machine does. It gives the result. */
export async function heldToMachine(game, strategy) {
  const fastPath = game.fastPath;
  const simulators = new Map();
  return (seed, options = {}, maxEvents = 10_000) => {
    const cursor = played(game, { seed, options });
    const key = JSON.stringify(options);
    if (!simulators.has(key)) {
      simulators.set(key, fastPath.simulator(cursor.position.setup, game.strategies[strategy]));
    }
    autoplay(cursor, strategy, maxEvents);
    const { outcome, events, stats } = cursor.recording.summary();
    expect(simulators.get(key).play(seed, maxEvents), `${seed} ${key}`).toEqual({
      outcome,
      events,
      stats,
    });
    return { outcome, events, stats };
  };
}

/** The seeds 1 to `count`. */
export const seedsTo = (count) => Array.from({ length: count }, (_, index) => String(index + 1));
