import { appendFileSync, closeSync, openSync, readSync } from 'node:fs';
import { CardtapeError } from '../../core/errors.js';
import { isReplaceable, replaceFile } from '../io/out-file.js';

const PIECE_BYTES = 2 ** 16;

/** A file a piece at a time, with a character for each byte. */
function* piecesOf(path: string): Generator<string> {
  const file = openSync(path, 'r');
  const buffer = Buffer.alloc(PIECE_BYTES);
  try {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      yield buffer.toString('latin1', 0, size);
    }
  } finally {
    closeSync(file);
  }
}

/** Adds empty columns to a CSV file of any size. Their `headings` are a line of CSV, with its end. */
export function widenCsv(path: string, headings: string, count: number): void {
  if (!isReplaceable(path)) {
    const problem = 'a later game has a new stat, and a pipe cannot gain a column; use .jsonl';
    throw new CardtapeError('file/not-a-file', problem);
  }
  let ending = Buffer.from(`,${headings}`).toString('latin1');
  let isQuoted = false;
  const widen = (mark: string): string => {
    if (mark === '"') isQuoted = !isQuoted;
    if (mark === '"' || isQuoted) return mark;
    const added = ending;
    ending = `${','.repeat(count)}\n`;
    return added;
  };
  replaceFile(path, (draft) => {
    for (const piece of piecesOf(path)) {
      appendFileSync(draft, piece.replace(/["\n]/g, widen), 'latin1');
    }
  });
}
