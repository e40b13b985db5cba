import * as z from 'zod/mini';
import { bookmarkSchema } from '../../../src/replay/share/link.js';

const LATEST_DATE = 8.64e15;

const count = z.int().check(z.gte(0));
const listOf = <T>(item: z.ZodMiniType<T>): z.ZodMiniType<readonly T[]> => z.array(item);

/** Users have these stored, so only ever add fields. */
export const entrySchema = z.object({
  id: z.string().check(z.regex(/^\w{1,64}$/)),
  /** Rises with each write, so that a tab can tell when another has written since it read. */
  revision: count,
  /** A game dealt here is `played`, and counts in the results. Any other was `opened`. */
  origin: z.enum(['played', 'opened']),
  game: z.string(),
  title: z.string(),
  /** This and `events` describe a played game's own moves, and any other game's main line. */
  outcome: z.enum(['playing', 'won', 'lost', 'drawn']),
  events: count,
  assists: listOf(z.enum(['undo', 'hint', 'reveal'])),
  /** Where the cursor was. */
  bookmark: bookmarkSchema,
  /** The last of the player's own moves, and how many of them stand: fewer than all, after an undo. */
  played: z.exactOptional(z.object({ end: bookmarkSchema, at: count })),
  /** Who plays each seat of a played game for several. `outcome` is then the first person's. */
  players: z.exactOptional(listOf(z.string())),
  /** Each seat's score, in a game for several. */
  scores: z.exactOptional(listOf(z.number())),
  /** When it last changed, in milliseconds since 1970. */
  updated: count.check(z.lte(LATEST_DATE)),
});

/** What the library lists about a saved game. */
export type Entry = Readonly<z.infer<typeof entrySchema>>;
