import * as z from 'zod/mini';
import { Kept } from '../storage/local-storage.js';

const schema = z.object({
  game: z.string(),
  options: z.record(z.string(), z.unknown()),
  board: z.string(),
  /** A Microsoft deal number, which stands in for the board. */
  number: z.string(),
  solution: z.string(),
});

/** What the page for setting up a position holds, as it was typed. */
export type Work = z.infer<typeof schema>;

export const NO_WORK: Work = { game: '', options: {}, board: '', number: '', solution: '' };

/** The work as it was left in this tab, which lasts through playing the position and a reload. */
export const keptWork = new Kept('sessionStorage', 'cardtape.setup', schema);
