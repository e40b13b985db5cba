import { findStrategy } from '../../src/analysis/strategies/find-strategy.js';
import { sitDown } from '../../src/analysis/strategies/sit-down.js';
import { luckOf } from '../../src/seats/luck.js';
import { witnessAt } from '../../src/seats/witness.js';

/** Starts a strategy in the seat that is to move. Each call of the result gives its answer at the cursor. */
export function consult(cursor, name) {
  const { game, deal } = cursor.recording;
  const { seat } = cursor.position.view;
  return sitDown(witnessAt(cursor, seat), findStrategy(game, name).strategy, luckOf(deal, seat));
}
