import { defineGame } from '../../src/engine/define-game.js';
import { actions, deal } from './actions.js';
import { chart } from './chart.js';
import { describe } from './describe.js';
import { fastPath } from './fast/index.js';
import { mayHide } from './hole-card.js';
import {
  type BlackjackContext,
  type BlackjackMove,
  type BlackjackOptions,
  type BlackjackRules,
  HAND_NAMES,
  notation,
  options,
} from './model.js';
import { rulesText } from './rules-text.js';
import { guards, rules } from './rules.js';
import { pack } from './shoe.js';
import { basic } from './strategies/basic.js';
import { hiLo } from './strategies/hi-lo.js';
import { candidates, gesture, layout } from './table.js';

/** Every hand that splitting can make may be doubled, and insurance is half a bet more. */
const GAINS = [-2 * HAND_NAMES.length - 0.5, 2 * HAND_NAMES.length] as const;

/** Blackjack against the dealer. A variant can replace its `dealerHits`, `double` and `split` rules. */
export const blackjack = defineGame<
  BlackjackContext,
  BlackjackMove,
  BlackjackOptions,
  BlackjackRules
>({
  id: 'blackjack',
  name: 'Blackjack',
  family: 'Casino',
  rulesText,
  options,
  checkOptions: ({ bankroll, minBet }) =>
    bankroll >= minBet ? undefined : `a bankroll of ${bankroll} cannot cover a minBet of ${minBet}`,
  pack,
  formats: { partialDeck: true },
  rules,
  deal,
  notation,
  guards,
  actions,
  chart,
  candidates,
  gesture,
  layout,
  describe,
  stats: ({ facts: { net, rounds, wagered, bankroll } }) => ({ net, rounds, wagered, bankroll }),
  seats: { scores: ({ net }) => [net], settled: ({ rounds }) => rounds },
  payoff: () => ({ unit: 'stake', gain: 'net', stake: 'wagered', range: GAINS }),
  mayHide,
  strategies: { basic, 'hi-lo': hiLo },
  standard: { strategy: 'basic', covers: ({ type }) => type !== 'bet' && type !== 'leave' },
  fastPath,
});
