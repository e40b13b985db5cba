import { STANDARD_PACK } from '../../src/core/cards/pack.js';
import { pileOf } from '../../src/core/cards/pile.js';
import { defineGame } from '../../src/engine/define-game.js';
import { variant } from '../../src/engine/variant.js';
import { actions, deal, setUp } from './actions.js';
import { readBareValues } from './bare-values.js';
import { chart } from './chart.js';
import { fastPath } from './fast/index.js';
import { greedy } from './greedy.js';
import { memory } from './memory/index.js';
import {
  DECK,
  type Mod10Context,
  type Mod10Move,
  type Mod10Options,
  type Mod10Rules,
  type Mod10View,
  notation,
  options,
  pileName,
  POSITIONS,
  positionsIn,
} from './model.js';
import { rulesText } from './rules-text.js';
import { guards, makesTens } from './rules.js';
import { simple } from './simple.js';
import { aids, describe, gesture, layout } from './table.js';

function candidates(view: Mod10View): Mod10Move[] {
  const moves: Mod10Move[] = [{ type: 'deal' }];
  for (let pile = 1; pile <= view.options.piles; pile++) {
    for (const position of positionsIn(pileOf(view, pileName(pile)).length)) {
      moves.push({ type: 'take', pile, position });
    }
  }
  return moves;
}

/** A cleared pile is never dealt to again, so it is worth several cards back in the deck. */
const CLEARED_PILE = 6;

function progress(context: Mod10Context): number {
  const cleared = Object.entries(context.piles).filter(
    ([name, pile]) => name !== DECK && pile.length === 0,
  );
  return pileOf(context, DECK).length + CLEARED_PILE * cleared.length;
}

/** Mod10, the solitaire that Mike Craig described in 2011. A variant can replace its `triplet` rule. */
export const mod10 = defineGame<Mod10Context, Mod10Move, Mod10Options, Mod10Rules>({
  id: 'mod10',
  name: 'Mod10',
  family: 'Adding up',
  rulesText,
  options,
  checkOptions: ({ piles, cardsPerPile }) =>
    piles * cardsPerPile < STANDARD_PACK.length
      ? undefined
      : `${piles} piles of ${cardsPerPile} cards leave no deck; piles × cardsPerPile must be under 52`,
  rules: () => ({ triplet: makesTens }),
  formats: { readDeck: readBareValues },
  deal,
  setUp,
  notation,
  normalize: (move, context) =>
    move.type === 'take' && pileOf(context, pileName(move.pile)).length === 3
      ? { ...move, position: POSITIONS[0] }
      : move,
  guards,
  actions,
  chart,
  candidates,
  gesture,
  layout,
  describe,
  presentation: { aids },
  stats: ({ facts }) => ({ dealt: facts.dealt, triplets: facts.taken }),
  progress,
  strategies: { greedy, memory, simple },
  fastPath,
});

/** Mod10 with no choices: each triplet must be taken, in a fixed order. */
export const tenTwentyThirty = variant(mod10, {
  id: 'ten-twenty-thirty',
  name: 'Ten-Twenty-Thirty',
  defaults: { pickup: 'ordered' },
});
