// Compiled by types.test.ts, and never run.
import { anything, type Context, defineGame, machineOf, Position, verbs } from 'cardtape';
import { mod10 } from 'cardtape/games';
import { createActor } from 'xstate';

const parts = {
  id: 'a',
  name: 'A',
  notation: verbs({ draw: {} }),
  deal: (): Context => ({ piles: {} }),
  guards: () => ({ canDraw: anything }),
  actions: () => ({ drawCard: () => undefined }),
  candidates: () => [],
};

defineGame({ ...parts, chart: { on: { draw: { guard: 'canDraw', actions: 'drawCard' } } } });
// @ts-expect-error A misspelt guard.
defineGame({ ...parts, chart: { states: { a: { always: [{ guard: 'canDrew' }] } } } });
// @ts-expect-error A misspelt action.
defineGame({ ...parts, chart: { on: { draw: { actions: ['drawCard', 'drawCrad'] } } } });
// @ts-expect-error A misspelt entry action.
defineGame({ ...parts, chart: { states: { a: { states: { b: { entry: 'draw' } } } } } });
// @ts-expect-error A misspelt move.
defineGame({ ...parts, chart: { on: { draw: 'won', drew: 'won' } } });
// @ts-expect-error A misspelt key.
defineGame({ ...parts, chart: { initial: 'a', alway: 'won' } });

const actor = createActor(machineOf(mod10, { pickup: 'forced' }), { input: { seed: '42' } });
actor.send({ type: 'take', pile: 1, position: '2+1' });
export const dealt: number = actor.getSnapshot().context.dealt;
const position = Position.fromSnapshot(actor.getSnapshot());
for (const { move } of position.legalMoves()) actor.send(move);
for (const { move } of Position.start(mod10, { seed: 1 }).legalMoves()) actor.send(move);
export const taken: number = position.view.facts.taken;
// @ts-expect-error Mod10 has no such move.
actor.send({ type: 'draw' });
// @ts-expect-error Nor such a value of an option.
machineOf(mod10, { pickup: 'never' });
