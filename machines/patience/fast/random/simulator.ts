import { fastAccessors } from '../../../../src/core/at.js';
import { type Face, makeCard } from '../../../../src/core/cards/card.js';
import { Generator } from '../../../../src/core/random/generator.js';
import type { Outcome } from '../../../../src/game/context.js';
import { orderForSeed } from '../../../../src/game/dealing/deal.js';
import type { Simulator } from '../../../../src/game/fast-path.js';
import { STRATEGY_STREAM } from '../../../../src/seats/luck.js';
import { deal } from '../../deal.js';
import { hasBaseRank } from '../../plan.js';
import type { Rulebook } from '../rules/rulebook.js';
import { LegalMoves } from './legal-moves.js';
import { Playout } from './playout.js';

const { numberAt } = fastAccessors;

/** Whether a game has only the moves and the goal that a {@link Playout} knows. */
function isPlain({ plan, goal, fillsFrom, coveredBy, byRemoval, showsTop }: Rulebook): boolean {
  const extras = [hasBaseRank(plan.table), plan.table.reshuffles, coveredBy, byRemoval, showsTop];
  return goal === 'all-home' && fillsFrom.length === 0 && !extras.some(Boolean);
}

/** Plays the very games that the `random` strategy plays through the machine, if the game is plain. */
export function randomSimulator(book: Rulebook, pack: readonly Face[]): Simulator | undefined {
  if (!isPlain(book)) return undefined;
  const game = new Playout(book);
  const legal = new LegalMoves(book, game);
  return {
    play(seed, maxEvents) {
      const random = new Generator(seed, STRATEGY_STREAM);
      game.read(
        deal(
          book.plan,
          orderForSeed(pack, seed).map((face, key) => makeCard(face, key)),
          seed,
        ),
      );
      for (let events = 0; ; events++) {
        const choices = legal.find();
        const outcome: Outcome = game.isWon ? 'won' : choices === 0 ? 'lost' : 'playing';
        if (outcome !== 'playing' || events >= maxEvents)
          return { outcome, events, stats: { home: game.cardsHome } };
        game.play(numberAt(legal.moves, random.below(choices)));
      }
    },
  };
}
