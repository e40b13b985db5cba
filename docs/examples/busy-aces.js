import { makePack, numberOption } from 'cardtape';
import { definePatience, downInSuit } from 'cardtape/games';

export default definePatience({
  id: 'busy-aces',
  name: 'Busy Aces',
  options: { piles: numberOption('How many piles', { default: 12, min: 8, max: 14 }) },
  pack: () => makePack({ copies: 2 }),
  table: ({ piles }) => ({
    tableau: { piles: Array(piles).fill(1), lifts: 'one' },
    foundations: { count: 8 },
    stock: { to: 'waste', draw: 1, redeals: 0 },
  }),
  rules: { build: downInSuit },
});
