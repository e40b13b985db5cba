import { describe, expect, test } from 'vitest';
import { crazyEights, faceOf, ginRummy, hearts, spades } from '../../machines/index.js';
import { Generator } from '../../src/core/random/generator.js';
import { autoplay, cardCode, defineGame, rule, seatPlayer } from '../../src/index.js';
import { played } from '../support/games.js';
import { ownEuchre, suitOf } from '../support/own-euchre.js';
import { cardsOf } from '../support/twins.js';

const ONE_HAND = { hands: 1 };
const codesIn = ({ piles }, name) => piles[name].map(cardCode);

/** The seat to move and some of its guesses, after each of these numbers of moves in a few games. */
function* guessesIn(game, options, lengths, strategy = 'random') {
  for (const seed of [1, 2, 3]) {
    const cursor = played(game, { seed, options });
    for (const length of lengths) {
      autoplay(cursor, strategy, length);
      if (cursor.position.outcome !== 'playing') break;
      const here = played(
        game,
        { seed, options },
        cursor.line.slice(1).map(({ move }) => move),
      );
      const player = seatPlayer(here, here.position.standing.turn);
      for (let number = 0; number < 8; number++)
        yield { cursor: here, player, guess: player.sample(new Generator('guess', number)) };
    }
  }
}

describe('a game with no mayHide', () => {
  const guesses = [...guessesIn(ownEuchre, ONE_HAND, [4, 8, 11, 13, 14, 15, 16])];

  test('gives no seat a suit that it has shown out of', () => {
    let voids = 0;
    for (const { guess } of guesses) {
      const { tricks, trick, trumps } = guess.context;
      const suit = (code) => suitOf(faceOf(code), trumps);
      for (const [led, ...others] of [...tricks.map(({ plays }) => plays), trick]) {
        for (const { seat } of others.filter(({ card }) => suit(card) !== suit(led.card))) {
          voids++;
          expect(codesIn(guess.context, `hand${seat}`).map(suit)).not.toContain(suit(led.card));
        }
      }
    }
    expect(voids).toBeGreaterThan(100);
  });

  test("leaves the upcard where all saw it go, and remembers the seat's own discard", () => {
    const places = new Set();
    for (const { cursor, player, guess } of guesses) {
      const { upcard, dealer, piles } = guess.context;
      const pileOf = (context) =>
        Object.keys(piles).find((name) => codesIn(context, name).includes(upcard));
      const real = cursor.position.context;
      const unsure = [`hand${dealer}`, 'buried'];
      if (player.view.seat === dealer) {
        expect(codesIn(guess.context, 'buried')).toEqual(codesIn(real, 'buried'));
      }
      expect(unsure.includes(pileOf(real)) ? unsure : [pileOf(real)]).toContain(
        pileOf(guess.context),
      );
      if (player.view.seat !== dealer) places.add(pileOf(guess.context));
    }
    expect([...places]).toEqual(expect.arrayContaining(['hand4', 'buried']));
  });

  test('knows that a seat which had to draw held no more playable cards than it drew', () => {
    const mustPlay = defineGame({
      ...crazyEights,
      guards(setup) {
        const guards = crazyEights.guards(setup);
        const isStuck = ({ context }) =>
          !codesIn(context, `hand${context.turn}`).some((card) =>
            guards.canPlay.test({ context, move: { type: 'play', card } }),
          );
        const mayDraw = (attempt) => guards.hasStock.test(attempt) && isStuck(attempt);
        return { ...guards, hasStock: rule('may-draw', mayDraw, 'play if you can') };
      },
    });
    const lengths = Array.from({ length: 14 }, (_, index) => index + 2);
    let checked = 0;
    for (const { player, guess } of guessesIn(mustPlay, { players: 2, hands: 1 }, lengths)) {
      const [last, before] = player.moves().toReversed();
      const { turn, facts, piles } = player.viewAt(player.moveCount - 1);
      if (before !== 'draw' || !last.startsWith('play') || turn === player.view.seat) continue;
      // It played the card that it drew, so nothing that it still holds could have been played.
      const fits = ({ rank, suit }) =>
        rank === 8 || suit === facts.suit || rank === piles.discards.at(-1).rank;
      expect(guess.context.piles[`hand${turn}`].filter(fits)).toEqual([]);
      checked++;
    }
    expect(checked).toBeGreaterThan(0);
  });
});

test.each([hearts, spades, ginRummy])(
  'replaying $id learns all that its mayHide says, and gives guesses that differ',
  (game) => {
    const unaided = defineGame({ ...game, mayHide: undefined });
    const layouts = new Set();
    let count = 0;
    for (const { cursor, player, guess } of guessesIn(unaided, ONE_HAND, [3, 18, 33])) {
      const mayHide = game.mayHide(player, cursor.position.setup);
      const misplaced = Object.entries(guess.context.piles).flatMap(([name, cards]) =>
        cards.filter(
          (card, depth) => !player.view.piles[name][depth].faceUp && !mayHide(name, card),
        ),
      );
      expect(misplaced).toEqual([]);
      expect(guess.view).toEqual(player.view);
      layouts.add(cardsOf(guess.context).map(cardCode).join());
      count++;
    }
    expect(layouts.size).toBe(count);
  },
);

test.each([
  [hearts, { pass: 'none' }],
  [spades, {}],
])('a guess at $id, dealt and replayed, gives the views that the seat had', (game, rules) => {
  const options = { ...ONE_HAND, ...rules };
  for (const { cursor, player, guess } of guessesIn(game, options, [22, 41])) {
    const hands = [1, 2, 3, 4].map((seat) => [
      ...codesIn(guess.context, `hand${seat}`),
      ...cursor.line
        .filter((node) => node.seat === seat && node.move.startsWith('play'))
        .map(({ move }) => move.slice(-2)),
    ]);
    const deck = hands[0].flatMap((_, round) => hands.map((hand) => hand[round])).join(' ');
    const again = seatPlayer(played(game, { deck, options }, player.moves()), player.view.seat);
    for (const count of [0, 10, player.moveCount])
      expect(again.viewAt(count)).toEqual(player.viewAt(count));
  }
});
