import type { FastPath } from '../../../src/game/fast-path.js';
import type {
  BlackjackContext,
  BlackjackMove,
  BlackjackOptions,
  BlackjackRules,
} from '../model.js';
import { evaluator } from '../odds/evaluator.js';
import { systemOf } from '../strategies/counting.js';
import { ShoeSimulator } from './shoe-simulator.js';
import { tabulate } from './tables.js';

/** The odds of each play, and counting strategies, `basic` among them, on typed arrays, with the rules and payouts as tables. */
export const fastPath: FastPath<BlackjackContext, BlackjackMove, BlackjackOptions, BlackjackRules> =
  {
    evaluator,
    simulator(setup, strategy) {
      const system = systemOf(strategy);
      const tables = system && tabulate(setup);
      return tables && new ShoeSimulator(setup.options, tables, system);
    },
  };
