import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { CardtapeError } from '../../core/errors.js';
import type { Game } from '../../game/game.js';
import type { Cursor } from '../../replay/cursor.js';
import { wholeNumber } from '../flags/common.js';
import type { Flags } from '../flags/flags.js';
import { addDealOptions, chooseGame, dealGame, hasDeal } from '../flags/game.js';
import { UsageError } from '../io/errors.js';
import { STANDARD_INPUT } from '../io/input.js';
import { cursorAt, isLinkArgument, openReplay, type ReplaySource } from '../io/replay-file.js';

/** A game to play, and where it was read from if it is a saved one. */
export interface OpenGame {
  readonly cursor: Cursor;
  readonly source?: ReplaySource;
}

/** A game's id never looks like this. */
const looksLikeFile = (argument: string): boolean =>
  argument === STANDARD_INPUT || /[./\\]/.test(argument) || isLinkArgument(argument);

/** The game that the argument names, or nothing if it names a saved game. A game wins over a file of its name. */
async function gameNamed(argument: string, flags: Flags): Promise<Game | undefined> {
  try {
    return await chooseGame(argument, flags);
  } catch (error) {
    if (looksLikeFile(argument) || existsSync(argument)) return undefined;
    throw error;
  }
}

async function resume(file: string, flags: Flags, expected?: Game): Promise<OpenGame> {
  if (hasDeal(flags) || flags.set) {
    throw new UsageError(
      'a saved game has its deal and options; leave out --seed, --deck, --layout and --set',
    );
  }
  const { recording, ...source } = await openReplay(file, flags);
  if (expected && expected.id !== recording.game.id) {
    const problem = `${source.name}: it is a game of ${recording.game.id}, not of ${expected.id}`;
    throw new CardtapeError('replay/other-game', problem);
  }
  return { cursor: cursorAt(recording, flags.at), source };
}

const NO_REPLAY = ['json/malformed', 'replay/not-a-replay'];

/** A file that is no replay may be another program's board, which does not say what game it is of. */
function suggestLayout(cause: unknown): never {
  if (!(cause instanceof CardtapeError) || !NO_REPLAY.includes(cause.code)) throw cause;
  const advice = 'if it is a board, name the game and give --layout FILE';
  throw new CardtapeError(cause.code, `${cause.message}; ${advice}`, { cause });
}

/** Deals a new game, or opens a saved one at its end. */
export async function openGame(argument: string | undefined, flags: Flags): Promise<OpenGame> {
  if (flags.resume !== undefined) {
    const expected = argument === undefined ? undefined : await chooseGame(argument, flags);
    return resume(flags.resume, flags, expected);
  }
  if (argument === undefined) {
    throw new UsageError('name a game to play, or a saved one; "cardtape games" lists the games');
  }
  const game = await gameNamed(argument, flags);
  if (!game) return resume(argument, flags).catch(suggestLayout);
  if (flags.at !== undefined) throw new UsageError('--at is for a saved game, not a new one');
  return { cursor: await dealGame(game, flags) };
}

/** Adds the argument and the flags that {@link openPosition} reads. */
export function addPositionOptions(command: Command): Command {
  command.argument('<game>', 'a game to deal, or a saved one: a replay file or a link');
  return addDealOptions(command).option(
    '--at <n>',
    'the position after this many events of the saved game',
    wholeNumber(0),
  );
}

/** Deals a new game, or opens a saved one at the position that `show` prints. */
export async function openPosition(argument: string, flags: Flags): Promise<OpenGame> {
  const { cursor, source } = await openGame(argument, flags);
  if (!source) return { cursor };
  return { cursor: cursorAt(cursor.recording, flags.at, source.bookmark), source };
}
