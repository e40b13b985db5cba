import { CardtapeError } from '../../../src/core/errors.js';

/** The seed of a Microsoft deal number, as it was typed. */
export function microsoftSeed(typed: string): string {
  const digits = typed.replace(/^#|[\s,]/g, '');
  if (/^\d+$/.test(digits)) return `ms:${digits}`;
  throw new CardtapeError('deal/bad-seed', 'a deal number is a whole number, such as 617');
}
