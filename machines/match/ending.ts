import { counted } from '../../src/core/text/words.js';
import { leaders } from '../../src/game/seats/seats.js';
import type { MatchOptions } from './model.js';

/** How a match is won. */
export interface Contest {
  readonly lowestWins?: boolean | undefined;
  /** Whether the odd seats play against the even ones. */
  readonly partners?: boolean | undefined;
}

/** The seats that have won once these scores stand after so many hands. There are none while the match goes on. */
export function winnersOf(
  { lowestWins, partners }: Contest,
  { target, hands }: MatchOptions,
  scores: readonly number[],
  played: number,
): number[] {
  const isTied = leaders(partners ? scores.slice(0, 2) : scores, lowestWins).length > 1;
  const isOver = played === hands || (Math.max(...scores) >= target && !isTied);
  return isOver ? leaders(scores, lowestWins) : [];
}

export function endingText({ lowestWins }: Contest, { target, hands }: MatchOptions): string {
  const limit = hands > 0 ? `, or after ${counted(hands, 'hand')}` : '';
  return `The match ends when a score reaches ${target}${limit}, and the ${lowestWins ? 'lowest' : 'highest'} score wins. A tie for the lead at ${target} is played off.`;
}
