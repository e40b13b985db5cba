import * as z from 'zod/mini';
import { SUITS } from '../../src/core/cards/card.js';
import { blamingGame } from '../../src/engine/checks/faults.js';
import {
  checkShape,
  flag,
  method,
  optionalMethods,
  section,
  text,
} from '../../src/engine/checks/shape.js';
import { isNumberForEach, scoredParts } from '../match/checks.js';
import { faceOf } from '../match/hands.js';
import { SEATS, type TrickContext } from './model.js';

const trickParts = (hasMovesBeforePlay: boolean): z.ZodMiniType =>
  section({
    ...scoredParts,
    bids: flag,
    opening: z.optional(text('a card, such as "2C"')),
    ...optionalMethods('passTo', 'trumps', 'carry', 'caption'),
    habits: z.optional(
      section({
        description: text('how the bot plays, in a few words'),
        play: method('({ legal }) => legal[0]'),
        beforePlay: hasMovesBeforePlay ? method('(view) => "bid 3"') : z.optional(method()),
        alsoBeforePlay: z.optional(method()),
        standsOut: z.optional(method()),
        remarks: z.optional(method()),
      }),
    ),
  });

/** Checks a declaration, which may come from untyped code, and says what to fix. */
export function checkDeclaration(declaration: {
  readonly id: string;
  readonly opening?: string;
  readonly bids?: boolean;
  readonly passTo?: unknown;
}): void {
  const { id, opening, bids = false, passTo } = declaration;
  checkShape(id, 'a trick-taking game', trickParts(bids || passTo !== undefined), declaration);
  if (opening !== undefined) blamingGame(id, () => faceOf(opening));
}

/** A new hand, once what the declaration's functions put in it is known to be sound. */
export function checkedHand(hand: TrickContext): TrickContext {
  const { trumps, passTo, carried } = hand;
  const fault = (key: string, wanted: string, value: unknown): Error =>
    new Error(`"${key}" must return ${wanted}, not ${JSON.stringify(value)}`);
  if (trumps !== null && !SUITS.includes(trumps))
    throw fault('trumps', '"C", "D", "H", "S" or null', trumps);
  if (![0, 1, 2, 3].includes(passTo)) throw fault('passTo', '0, 1, 2 or 3', passTo);
  if (!isNumberForEach(SEATS, carried)) throw fault('carry', 'a number for each seat', carried);
  return hand;
}
