import { addAbortSignal, type Readable } from 'node:stream';
import { CardtapeError, messageOf } from '../../core/errors.js';
import { quote } from '../../core/text/suggest.js';
import type { Bots } from '../../seats/bots.js';
import type { Cursor } from '../../replay/cursor.js';
import { fileError } from '../io/errors.js';
import { inputName, readLines, STANDARD_INPUT } from '../io/input.js';
import { warn } from '../io/output.js';
import { readMoveList } from './move-list.js';
import { isMove, isQuit, playOrThrow, readStep, stepOrThrow, verbsOf } from './request.js';
import { isVerdict, moveDescribed } from './sentences.js';

function withTitleHint(cause: unknown): CardtapeError {
  const message = `${messageOf(cause)} (if this line is a title, start it with #)`;
  return new CardtapeError('move/refused', message, { cause });
}

/** Plays a move in the game's notation, or else the one that the line describes. */
function playLine(cursor: Cursor, text: string): void {
  if (cursor.play(text).accepted) return;
  playOrThrow(cursor, moveDescribed(cursor.position, text) ?? text);
}

/** Plays one move a line, as the lines arrive. It throws at the first that is refused, and gives whether a line said to quit. */
export async function playFromPipe(
  bots: Bots,
  input: Readable,
  signal: AbortSignal,
): Promise<boolean> {
  const { cursor } = bots;
  const { game } = cursor.recording;
  const source = inputName(STANDARD_INPUT);
  const list = readMoveList(readLines(addAbortSignal(signal, input)), {
    knows: (text) => isMove(game, text) || isQuit(text) || readStep(text) !== undefined,
    verbs: verbsOf(game),
    names: [game.id, game.name],
  });
  await bots.playOn(signal);
  let failure: unknown;
  try {
    for await (const { line, text, kind } of list) {
      const place = `${source}, line ${line}`;
      const step = readStep(text);
      try {
        if (kind === 'heading' || isVerdict(text))
          warn(`${place}: skipped ${quote(text)} as a title`);
        else if (isMove(game, text)) playLine(cursor, text);
        else if (step !== undefined) stepOrThrow(cursor, bots, step);
        else if (isQuit(text)) return true;
        else playLine(cursor, text);
      } catch (cause) {
        failure = fileError(place, kind === 'doubtful' ? withTitleHint(cause) : cause);
        break;
      }
      await bots.playOn(signal).catch((cause: unknown) => (failure = cause));
      if (failure) break;
    }
  } catch (cause) {
    if (!signal.aborted) throw fileError(source, cause);
  }
  if (failure instanceof Error) throw failure;
  return false;
}
