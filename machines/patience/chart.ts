import type { Chart } from '../../src/game/chart.js';
import type { PatienceTable } from './declaration.js';
import type { PatienceMove } from './model.js';

export type GuardName =
  | 'suitIsComplete'
  | 'cardIsExposed'
  | 'spaceFills'
  | 'goalIsMet'
  | 'noMovesLeft'
  | 'canMove'
  | 'canRemove'
  | 'canDraw'
  | 'canRedeal'
  | 'canFlip';
export type ActionName =
  | 'removeSuit'
  | 'flipExposed'
  | 'fillSpace'
  | 'moveCards'
  | 'removeCards'
  | 'drawCards'
  | 'turnWaste'
  | 'reshuffle'
  | 'flipCard';

/** Which of the keys that add to the chart a table has. A game has one chart, whatever its options. */
export function chartKeysOf({ tableau, foundations, reshuffles }: PatienceTable): string[] {
  const keys = { fillsFrom: tableau.fillsFrom, byRemoval: foundations.byRemoval, reshuffles };
  return Object.entries(keys).flatMap(([key, value]) => (value ? key : []));
}

export function chartOf(table: PatienceTable): Chart<GuardName, ActionName, PatienceMove['type']> {
  const { tableau, foundations, reshuffles } = table;
  return {
    initial: 'playing',
    states: {
      playing: {
        initial: 'settling',
        states: {
          // What the table does by itself after a move.
          settling: {
            always: [
              { guard: 'suitIsComplete', actions: 'removeSuit' },
              { guard: 'cardIsExposed', actions: 'flipExposed' },
              ...(tableau.fillsFrom
                ? [{ guard: 'spaceFills', actions: 'fillSpace' } as const]
                : []),
              { guard: 'goalIsMet', target: '#game.won' },
              { guard: 'noMovesLeft', target: '#game.lost' },
              { target: 'awaitingMove' },
            ],
          },
          awaitingMove: {
            on: {
              move: { guard: 'canMove', actions: 'moveCards', target: 'settling' },
              ...(foundations.byRemoval && {
                remove: { guard: 'canRemove', actions: 'removeCards', target: 'settling' },
              }),
              draw: { guard: 'canDraw', actions: 'drawCards', target: 'settling' },
              redeal: {
                guard: 'canRedeal',
                actions: reshuffles ? 'reshuffle' : 'turnWaste',
                target: 'settling',
              },
              flip: { guard: 'canFlip', actions: 'flipCard', target: 'settling' },
            },
          },
        },
      },
      won: { type: 'final' },
      lost: { type: 'final' },
    },
  };
}
