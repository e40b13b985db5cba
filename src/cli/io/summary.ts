import { counted } from '../../core/text/words.js';
import type { Summary } from '../../game/summary.js';
import type { Flags } from '../flags/flags.js';
import { printResult } from './output.js';

/** A summary in words: `mod10: won after 212 events (dealt 171, triplets 55)`. */
export function summaryText({ game, outcome, events, stats, scores }: Summary): string {
  const figures = Object.entries(stats).map(([name, value]) => `${name} ${value}`);
  if (scores.length > 1) figures.push(`scores ${scores.join(' ')}`);
  const state = outcome === 'playing' ? 'in play' : outcome;
  const tail = figures.length > 0 ? ` (${figures.join(', ')})` : '';
  const whose = scores.length > 1 && outcome !== 'playing' ? ' for seat 1' : '';
  return `${game}: ${state}${whose} after ${counted(events, 'event')}${tail}`;
}

/** Prints a summary as a command's result. */
export function printSummary(summary: Summary, flags: Flags): void {
  printResult(flags.json ? JSON.stringify(summary) : summaryText(summary), flags);
}
