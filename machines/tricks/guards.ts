import { cardLabel } from '../../src/core/cards/card-text.js';
import { pileOf } from '../../src/core/cards/pile.js';
import { about, all, every } from '../../src/core/rules/compose.js';
import { rule, type Rule } from '../../src/core/rules/rule.js';
import type { Attempt } from '../../src/game/context.js';
import { asideOf, faceOf, handOf, holdsCard } from '../match/hands.js';
import type { GuardName } from './hand-chart.js';
import {
  type Bid,
  cardsOf,
  isWhole,
  type Pass,
  passedCards,
  type Play,
  type Playing,
  SEATS,
  type TrickContext,
  type TrickMove,
  type TrickRules,
  TRICKS,
} from './model.js';
import { playRule } from './play-rules.js';

type Turn<M extends TrickMove = TrickMove> = Attempt<TrickContext, M>;

const playingOf = ({ context, move }: Turn<Play>): Playing => ({
  card: faceOf(move.card),
  hand: pileOf(context, handOf(context.turn)),
  trick: context.trick.cards.map(faceOf),
  played: cardsOf(context.tricks),
});

const holds = (
  name: string,
  test: (context: TrickContext) => boolean,
  reason: string,
): Rule<Turn> => rule(name, ({ context }) => test(context), reason);

/** The guards of a hand. `opening` is the card that must be led first, if there is one. */
export function guards(
  rules: TrickRules,
  opening: string | undefined,
): Record<GuardName, Rule<Turn>> {
  const opens = rule<Turn<Play>>(
    'opening-lead',
    ({ context, move }) =>
      move.card === opening || context.tricks.length + context.trick.cards.length > 0,
    ({ move }) => `the first lead is ${cardLabel(faceOf(opening ?? move.card))}`,
  );
  return {
    canPass: all<Turn<Pass>>(
      'pass',
      every(
        'holds-cards',
        ({ context, move }) =>
          passedCards(move).map((card) => ({ context, move: { type: 'pass', card } })),
        holdsCard,
      ),
      rule(
        'three-cards',
        ({ move }) => new Set(passedCards(move)).size === 3,
        'pass three different cards',
      ),
    ),
    noPass: holds('no-pass', ({ passTo }) => passTo === 0, 'cards are passed in this hand'),
    allHavePassed: holds(
      'all-have-passed',
      (context) => pileOf(context, asideOf(SEATS)).length > 0,
      'a seat has yet to pass',
    ),
    canBid: rule<Turn<Bid>>(
      'bid-in-range',
      ({ move }) => move.tricks <= TRICKS,
      `a bid is from 0 to ${TRICKS}`,
    ),
    allHaveBid: holds('all-have-bid', ({ bids }) => !bids.includes(null), 'a seat has yet to bid'),
    canPlay: all<Turn<Play>>(
      'play',
      holdsCard,
      ...(opening ? [opens] : []),
      about(playingOf, playRule(rules)),
    ),
    trickIsWhole: holds('trick-is-whole', ({ trick }) => isWhole(trick), 'a seat has yet to play'),
    cardsAreOut: holds('cards-are-out', ({ tricks }) => tricks.length === TRICKS, 'cards are left'),
  };
}
