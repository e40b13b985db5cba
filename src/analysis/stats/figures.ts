// How the terminal and the viewer both write numbers.
import type { Interval } from './interval.js';

export const formatCount = (count: number): string => count.toLocaleString('en-US');

export const formatMean = (mean: number): string =>
  mean.toLocaleString('en-US', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** `1 game`, `2,000 games`. */
export const formatCounted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatPercent = (rate: number, places: number): string =>
  `${(100 * rate).toFixed(places)}%`;

/** As many decimal places of a percentage as show two digits of its interval's width. */
export function placesFor([low, high]: Interval): number {
  if (high === low) return 1;
  return Math.max(1, Math.min(6, 1 - Math.floor(Math.log10(100 * (high - low)))));
}

export const formatInterval = (interval: Interval, places = placesFor(interval)): string =>
  interval.map((end) => formatPercent(end, places)).join(' to ');

/** `40 s`, `3 min 5 s`, `2 h 10 min`, `12 days`. */
export function formatDuration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  const hours = Math.floor(whole / 3600);
  if (hours < 48) return `${hours} h ${Math.floor(whole / 60) % 60} min`;
  return formatCounted(Math.round(hours / 24), 'day');
}
