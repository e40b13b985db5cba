import { SUITS } from '../../src/core/cards/card.js';
import { blamingGame } from '../../src/engine/checks/faults.js';
import { checkParts, type Parts } from '../../src/engine/checks/parts.js';
import { isNumberForEach, SCORED_PARTS } from '../match/checks.js';
import { faceOf } from '../match/hands.js';
import { SEATS, type TrickContext } from './model.js';

const DECLARATION: Parts = {
  of: 'a trick-taking game',
  required: SCORED_PARTS,
  optional: {
    boolean: ['bids'],
    string: ['opening'],
    function: ['passTo', 'trumps', 'rules', 'carry', 'caption'],
    unchecked: ['id', 'name', 'options', 'lowestWins', 'partners', 'strategies', 'habits'],
  },
};

const habitParts = (hasMovesBeforePlay: boolean): Parts => ({
  of: '"habits"',
  required: {
    description: ['string', 'how the bot plays, in a few words'],
    play: ['function', '({ legal }) => legal[0]'],
    ...(hasMovesBeforePlay && { beforePlay: ['function', 'a bid or a pass: (view) => "bid 3"'] }),
  },
  optional: { function: ['beforePlay'] },
});

/** Checks a declaration, which may come from untyped code, and says what to fix. */
export function checkDeclaration(declaration: {
  readonly id: string;
  readonly opening?: string;
  readonly bids?: boolean;
  readonly passTo?: unknown;
  readonly habits?: unknown;
}): void {
  const { id, opening, bids = false, passTo, habits } = declaration;
  checkParts(id, declaration, DECLARATION);
  if (habits) checkParts(id, habits, habitParts(bids || passTo !== undefined));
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
