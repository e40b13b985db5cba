import { addAbortSignal, type Readable } from 'node:stream';
import { isResignation } from '../../game/strategy.js';
import type { Bots } from '../../seats/bots.js';
import { seatAt } from '../../seats/seat-at.js';
import type { Seat } from '../../seats/seat.js';
import { readLines } from '../io/input.js';
import { print } from '../io/output.js';
import { moveIn, Questioner, refusalLine } from '../programs/question.js';

/** Asks the program at the other end of the pipes for each move that no bot makes. */
export async function playByJsonl(bots: Bots, input: Readable, signal: AbortSignal): Promise<void> {
  const { cursor } = bots;
  const { game } = cursor.recording;
  const lines = readLines(addAbortSignal(signal, input));
  const seats: { seat: Seat; questioner: Questioner }[] = [];
  try {
    for (;;) {
      await bots.playOn(signal);
      if (signal.aborted || bots.resigned || cursor.position.legalMoves().length === 0) break;
      const number = cursor.position.view.seat;
      const { seat, questioner } = (seats[number] ??= {
        seat: seatAt(cursor, number),
        questioner: new Questioner(game),
      });
      print(await questioner.ask(seat));
      let line = await lines.next();
      while (!line.done && line.value.trim() === '') line = await lines.next();
      if (line.done || isResignation(game, moveIn(line.value))) break;
      const answer = await seat.request(moveIn(line.value));
      if (!answer.accepted) print(refusalLine(answer.refusal));
    }
  } catch (cause) {
    if (!signal.aborted) throw cause;
  } finally {
    await lines.return(undefined);
  }
}
