import { isKnown } from '../../core/cards/card.js';
import type { Random } from '../../core/random/generator.js';
import type { BuiltGame } from '../../engine/build-game.js';
import type { Playout } from '../../game/evaluation.js';
import type { Sample } from '../../game/strategy.js';
import { playOn, ruleOfThumb } from '../guesses/play-on.js';
import { isFullyKnown } from '../guesses/sight.js';
import type { CountedSearch } from '../solve/counted-search.js';
import { payoffsBetween } from './payoff.js';

/** The turns that a search gets, once a playout has seen every card. */
const ENDING_TURNS = 30;

/** A turn of a search takes about as long as this many moves through the machine. */
const MOVES_A_TURN = 4;

/**
 * Plays a guess to the end of its hand on the machine, by rule of thumb. Once its player has seen
 * every card, a short search takes over, if there is a quick one.
 *
 * @param unseen - The keys of the cards that were guessed.
 */
export function playOutOnMachine(
  built: BuiltGame,
  search: CountedSearch | undefined,
  { guess, unseen, random }: { guess: Sample; unseen: readonly number[]; random: Random },
  line: readonly string[],
): Playout {
  const start = guess.view;
  const stillUnseen = new Set(unseen);
  let [end, work, maySearch] = [start, 0, search !== undefined];
  for (const { position } of playOn(built, guess, line, ruleOfThumb(built.game), random)) {
    [end, work] = [position.view, work + 1];
    if (end.turn === null || end.settled > start.settled) break;
    if (!search || !maySearch) continue;
    for (const card of Object.values(end.piles).flat())
      if (isKnown(card)) stillUnseen.delete(card.key);
    if (work < line.length || !isFullyKnown(built.game, position, stillUnseen.size)) continue;
    maySearch = false;
    const { verdict, turns } = search(position, ENDING_TURNS);
    work += MOVES_A_TURN * turns;
    if (verdict !== 'unknown') return { scores: [Number(verdict === 'winnable')], work };
  }
  return { scores: payoffsBetween(built, start, end), winners: end.winners, work };
}
