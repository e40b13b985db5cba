import { cardCode } from '../../src/core/cards/card-text.js';
import { type Card, faceDown } from '../../src/core/cards/card.js';
import { pileOf, type Piles, setPile } from '../../src/core/cards/pile.js';
import type { Action, Attempt } from '../../src/game/context.js';
import { seatAfter, seatNumbers } from '../../src/game/seats/seats.js';
import { asideOf, dealHands, handOf, layCard, sortedHand } from '../match/hands.js';
import type { ActionName } from './hand-chart.js';
import {
  afterCard,
  afterTrick,
  type Bid,
  LAST_TRICK,
  type Pass,
  passedCards,
  type Play,
  SEATS,
  TAKEN,
  type TrickContext,
  type TrickMove,
  trickPileOf,
  TRICKS,
} from './model.js';

const ALL_SEATS = seatNumbers(SEATS);

/** The piles of a new hand. */
export function dealPiles(cards: readonly Card[], passes: boolean): Piles {
  const empty = [
    ...(passes ? ALL_SEATS.map(asideOf) : []),
    ...ALL_SEATS.map(trickPileOf),
    LAST_TRICK,
    TAKEN,
  ];
  return {
    ...dealHands(cards, SEATS, TRICKS).hands,
    ...Object.fromEntries(empty.map((name) => [name, []])),
  };
}

/** The actions of a hand. `opening` is the card that must be led first, if there is one. */
export function actions(
  opening: string | undefined,
): Record<ActionName, Action<TrickContext, TrickMove>> {
  return {
    putAside(draft, { context, move }: Attempt<TrickContext, Pass>) {
      const hand = pileOf(context, handOf(context.turn));
      const isPassed = (card: Card): boolean => passedCards(move).includes(cardCode(card));
      setPile(draft, asideOf(context.turn), hand.filter(isPassed));
      setPile(
        draft,
        handOf(context.turn),
        hand.filter((card) => !isPassed(card)),
      );
      draft.turn = seatAfter(context.turn, SEATS);
    },
    exchange(draft, { context }) {
      for (const seat of ALL_SEATS) {
        const hand = handOf(seatAfter(seat, SEATS, context.passTo));
        setPile(
          draft,
          hand,
          sortedHand([...pileOf(context, hand), ...pileOf(context, asideOf(seat))]),
        );
        setPile(draft, asideOf(seat), []);
      }
      draft.turn = context.first;
    },
    recordBid(draft, { context, move }: Attempt<TrickContext, Bid>) {
      draft.bids[context.turn - 1] = move.tricks;
      draft.turn = seatAfter(context.turn, SEATS);
    },
    findLeader(draft, { context }) {
      const opens = (seat: number): boolean =>
        pileOf(context, handOf(seat)).some((card) => cardCode(card) === opening);
      draft.turn = ALL_SEATS.find(opens) ?? context.first;
      draft.trick.leader = draft.turn;
    },
    playCard(draft, { context, move }: Attempt<TrickContext, Play>) {
      layCard(draft, context, move.card, trickPileOf(context.turn));
      Object.assign(draft, afterCard(context, move.card));
    },
    takeTrick(draft, { context }) {
      const { trick, trumps } = context;
      const piles = ALL_SEATS.map((_, index) => trickPileOf(seatAfter(trick.leader, SEATS, index)));
      setPile(draft, TAKEN, [
        ...pileOf(context, TAKEN),
        ...pileOf(context, LAST_TRICK).map(faceDown),
      ]);
      setPile(
        draft,
        LAST_TRICK,
        piles.flatMap((name) => pileOf(context, name)),
      );
      for (const name of piles) setPile(draft, name, []);
      Object.assign(draft, afterTrick(context, trumps));
    },
  };
}
