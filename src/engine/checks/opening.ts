import { isRecord } from '../../core/records.js';
import { seatNumbers } from '../../game/seats/seats.js';
import type { Position } from '../position.js';
import { faultyGame } from './faults.js';

/** Checks what a game's other functions return, on a trial deal. */
export function checkOpening({ game, view, setup, type }: Position): void {
  const [first] = game.candidates(view);
  const text = first && game.notation.format(first);
  if (text !== undefined && 'refusal' in game.notation.parse(text)) {
    throw faultyGame(game.id, `"candidates" lists "${text}", which the notation does not read`);
  }
  const { payoff, sides, seats } = type;
  const stats = Object.keys(game.stats(view));
  if (!['win', 'points', 'stake'].includes(payoff.unit))
    throw faultyGame(game.id, 'the unit of its "payoff" must be "win", "points" or "stake"');
  if (payoff.unit === 'stake' && !(stats.includes(payoff.gain) && stats.includes(payoff.stake)))
    throw faultyGame(game.id, 'the "gain" and "stake" of its "payoff" must name two of its stats');
  if (String(sides.flat().sort((a, b) => a - b)) !== String(seatNumbers(seats)))
    throw faultyGame(game.id, `"sides" must list each of the ${seats} seats once`);
  const layout: unknown = game.layout(view, setup.rules);
  const hasSize =
    isRecord(layout) && Number.isFinite(layout.width) && Number.isFinite(layout.height);
  if (!hasSize || !Array.isArray(layout.piles)) {
    throw faultyGame(game.id, '"layout" must return { width, height, piles }');
  }
}
