import { buildGame } from '../../engine/build-game.js';
import type { Game } from '../../game/game.js';
import { type Chooser, RESIGN, type Strategy } from '../../game/strategy.js';
import { Evaluator } from '../evaluator/evaluator.js';
import { sightOf } from '../guesses/sight.js';

/** A bot takes this share of the time that a person will wait for a hint. */
const EFFORT = 0.2;

/** Once nothing is hidden, one long search may decide the game. If it fails, another is unlikely to. */
const FIRST_SEARCH = 2;
const LATER_SEARCHES = 0.01;

function chooser(evaluator: Evaluator): Chooser {
  let expected = -1;
  let plan: string[] = [];
  let searchEffort = FIRST_SEARCH;
  const visited = new Set<string>();
  return {
    choose(observer) {
      const { view, moveCount } = observer;
      // After an undo or someone else's move, what it worked out is for another line.
      if (moveCount !== expected) {
        [plan, searchEffort] = [[], FIRST_SEARCH];
        visited.clear();
      }
      expected = moveCount + 1;
      if (plan.length === 0) {
        const sight = sightOf(view) + String(observer.remembered().size);
        // It has learnt nothing since it was last here, so it would go round for ever.
        if (view.seats === 1 && visited.has(sight)) return RESIGN;
        visited.add(sight);
        const inquiry = evaluator.inquire(observer);
        plan = [...(inquiry.bestLine({ effort: EFFORT, searchEffort }) ?? [])];
        if (inquiry.isOpen) searchEffort = LATER_SEARCHES;
      }
      return plan.shift() ?? RESIGN;
    },
  };
}

/** The strategy that takes the evaluator's best answer. */
export const plannerOf = (game: Game): Strategy => ({
  description: 'guesses the unseen cards many times over, and searches',
  start: ({ options }) => chooser(Evaluator.of(buildGame(game, options))),
});
