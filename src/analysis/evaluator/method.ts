import type { BuiltGame } from '../../engine/build-game.js';
import type { QuickEvaluator } from '../../game/evaluation.js';
import type { CountedSearch } from '../solve/counted-search.js';

/** What the evaluator has to work with in one game under one set of options. */
export interface Method {
  readonly built: BuiltGame;
  /** The steps that the game's family takes more quickly. */
  readonly quick: QuickEvaluator;
  /** Whether those steps were written for this very game, so that what they calculate is proved. */
  readonly isExact: boolean;
  readonly search: CountedSearch;
  /** The same search, if it is quick enough to end a playout with. */
  readonly quickSearch: CountedSearch | undefined;
}
