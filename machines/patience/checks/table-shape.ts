import * as z from 'zod/mini';
import { RANKS } from '../../../src/core/cards/card.js';
import { flag, section } from '../../../src/engine/checks/shape.js';

function atLeast(least: number): z.ZodMiniType<number> {
  const error = `must be a whole number of at least ${least}`;
  return z.int(error).check(z.gte(least, error));
}

const oneOf = <const Word extends string>(...words: Word[]): z.ZodMiniType<Word> =>
  z.literal(words, `must be one of ${words.join(', ')}`);

const matching = (pattern: RegExp, error: string): z.ZodMiniType<string> =>
  z.string(error).check(z.regex(pattern, error));

const sizes = z.array(atLeast(0), 'must be a list of numbers of cards');
const pileSizes = sizes.check(z.minLength(1, 'must have a pile'));
const rank = z.literal(RANKS, 'must be a rank from 1 to 13');

/** The keys and values that a table may have. */
export const tableSchema = section({
  tableau: section({
    piles: pileSizes,
    faceUp: z.optional(atLeast(1)),
    faceDown: z.optional(sizes),
    lifts: oneOf('one', 'run', 'card-by-card', 'any'),
    autoFlip: flag,
    sinks: z.optional(rank),
    fillsFrom: z.optional(z.array(oneOf('reserve', 'waste', 'stock'), 'must be a list of piles')),
    overlap: z.optional(
      z.array(matching(/^[ #]*$/, 'must be made of "#" and spaces'), 'must be a list of rows'),
    ),
    grid: z.optional(section({ columns: atLeast(2), gaps: rank })),
  }),
  foundations: section({
    count: atLeast(0),
    name: z.optional(
      matching(/^(?!stock$)[a-z]{2,}$/, 'must be a lower-case word that names no other pile'),
    ),
    starter: z.optional(
      matching(
        /^(next|base|first|aces|[A2-9TJQK][CDHS]( [A2-9TJQK][CDHS])*)$/,
        'must be "next", "base", "first", "aces" or cards such as "AS"',
      ),
    ),
    cardsComeBack: flag,
    wholeSuits: flag,
    byRemoval: z.optional(oneOf('singles', 'pairs')),
  }),
  cells: z.optional(section({ count: atLeast(0), filled: z.optional(atLeast(0)) })),
  reserve: z.optional(section({ piles: pileSizes })),
  stock: z.optional(
    z.discriminatedUnion(
      'to',
      [
        section({
          to: z.literal('waste'),
          draw: atLeast(1),
          redeals: z.union(
            [z.literal('unlimited'), atLeast(0)],
            'must be "unlimited" or a whole number',
          ),
          showsTop: flag,
        }),
        section({ to: z.literal(['tableau', 'foundation']), overSpaces: flag }),
      ],
      'must go to one of waste, tableau, foundation',
    ),
  ),
  reshuffles: z.optional(section({ count: atLeast(0), pileSize: z.optional(atLeast(1)) })),
  goal: z.optional(
    oneOf('all-home', 'clear-tableau', 'only-aces', 'suits-in-piles', 'rows-in-order'),
  ),
});
