import type { TemplateResult } from 'lit';
import type { Game } from '../../../src/game/game.js';
import type { Options } from '../../../src/game/options.js';
import { Job } from '../../elements/shared/job.js';
import { findWinnableSeed } from '../../panels/analysis/winnable-deals.js';
import { deal } from '../app/deal.js';
import { searchingView } from '../ui/searching.js';

/** The search for a deal that can be won, which ends when its page is left. */
export class WinnableSearch extends Job {
  /** Finds a deal and starts it, unless the search is stopped first. */
  async deal(game: Game, options: Options): Promise<void> {
    if (this.isRunning) return;
    await this.run(async (signal) =>
      deal(game, { options, seed: await findWinnableSeed(game, options, signal) }),
    );
  }

  view(): TemplateResult {
    return searchingView(this, 'Looking for a deal that can be won…');
  }
}
