import { faceNumber, type Face, isKnown, type SeenCard } from '../../../src/core/cards/card.js';
import { pileOf } from '../../../src/core/cards/pile.js';
import { type PatienceView, STOCK, WASTE } from '../model.js';
import { type QuickRules, QuickTable } from './quick-table.js';

/** Stands for a card that has not been seen. */
export const UNKNOWN = -1;

/** What is known of a table. */
export class Knowledge {
  readonly table: QuickTable;

  constructor(
    rules: QuickRules,
    view: Pick<PatienceView, 'piles' | 'facts'>,
    remembered: ReadonlyMap<number, Face>,
  ) {
    const { tableau, foundations } = rules.plan;
    const known = (card: SeenCard): number => {
      const face = isKnown(card) ? card : remembered.get(card.key);
      return face ? faceNumber(face) : UNKNOWN;
    };
    const waste = pileOf(view, WASTE);
    this.table = new QuickTable(
      rules,
      tableau.map((name) => pileOf(view, name).map(known)),
      tableau.map((name) => pileOf(view, name).filter((card) => !card.faceUp).length),
      foundations.flatMap((name) => pileOf(view, name).slice(-1).map(known)),
      [...waste, ...pileOf(view, STOCK).toReversed()].map(known),
      waste.length,
      view.facts.redealsLeft ?? Infinity,
    );
  }
}
