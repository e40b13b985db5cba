import { machineOf, Position } from 'cardtape';
import { mod10 } from 'cardtape/games';
import { createActor } from 'xstate';

const machine = machineOf(mod10, { pickup: 'forced' });
const actor = createActor(machine, { input: { seed: '42' } }).start();
actor.send({ type: 'deal' });

const stored = JSON.stringify(actor.getPersistedSnapshot());
const restored = createActor(machine, { snapshot: JSON.parse(stored) }).start();
const position = Position.fromSnapshot(restored.getSnapshot());
restored.send(position.legalMoves()[0].move);

const { value, context } = restored.getSnapshot();
console.log(value, context.dealt);
