/**
 * A user's module, with a game whose truth is plain. Jump from one of the ladder's first three
 * rungs, or from the ground, to win if the hidden top card is red; the last rung loses.
 */
export const LADDER = `
import { defineGame, defineStrategy, numberOption, rule, verbs } from 'cardtape';

export const ladder = defineGame({
  id: 'ladder',
  name: 'Ladder',
  options: { rungs: numberOption('How tall it is', { default: 6, min: 4, max: 99 }) },
  notation: verbs({ climb: {}, jump: {} }),
  deal: (cards) => ({ piles: { stock: cards.slice(0, 1) }, rung: 0 }),
  guards: ({ options }) => ({
    isSafe: rule('isSafe', ({ context }) => context.rung <= 3 && context.piles.stock[0].color === 'red', 'unsafe'),
    isTop: rule('isTop', ({ context }) => context.rung === options.rungs, 'not the top'),
  }),
  actions: () => ({ climb: (draft) => void draft.rung++ }),
  chart: {
    initial: 'climbing',
    states: {
      climbing: {
        on: { climb: { actions: 'climb' }, jump: [{ guard: 'isSafe', target: 'won' }, { target: 'lost' }] },
        always: { guard: 'isTop', target: 'lost' },
      },
      won: { type: 'final' },
      lost: { type: 'final' },
    },
  },
  candidates: () => [{ type: 'climb' }, { type: 'jump' }],
});

const always = (name, choose) => defineStrategy(ladder, name, { description: name, start: () => ({ choose }) });
export const strategies = [
  always('quitter', () => 'jump'),
  always('cheat', () => 'fly'),
  always('vanish', () => process.exit(3)),
];

/** When the top card is a red jack, as in deal ms:1, a search ends only when its time does. */
export const endless = defineGame({
  ...ladder,
  id: 'endless',
  name: 'Endless',
  fastPath: {
    solver: () => ({
      solve(context, budget) {
        const [{ rank, color }] = context.piles.stock;
        if (rank !== 11 || color !== 'red') return { verdict: 'unwinnable' };
        while (!budget.shouldStop());
        return { verdict: 'unknown' };
      },
    }),
  },
});
`;

/** The top card of Microsoft's deal 1 is red. */
export const ladderReplay = (events) => ({
  format: 'cardtape',
  version: 1,
  game: 'ladder',
  seed: 'ms:1',
  events,
});
