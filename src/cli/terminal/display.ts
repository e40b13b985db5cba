import { WriteStream } from 'node:tty';
import pc from 'picocolors';
import { printable } from '../io/output.js';

/** Where text is to be shown. */
export interface Display {
  readonly columns: number;
  readonly color: boolean;
  readonly styles: ReturnType<typeof pc.createColors>;
}

export const USUAL_COLUMNS = 80;
const FEWEST_COLUMNS = 20;

/** NO_COLOR and FORCE_COLOR have their usual meanings. */
function wantsColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  // A pipe's `isTTY` is undefined. Given that, picocolors would guess, and use colour wherever CI is set.
  return stream instanceof WriteStream && TERM !== 'dumb';
}

/** A display of this width. */
export function makeDisplay(columns: number, color: boolean): Display {
  return { columns: Math.max(columns, FEWEST_COLUMNS), color, styles: pc.createColors(color) };
}

/** A stream's present width and colour support. A pipe is taken to be 80 columns wide. */
export function displayOf(stream: NodeJS.WriteStream): Display {
  return makeDisplay(stream.columns || USUAL_COLUMNS, wantsColor(stream));
}

/** Writes lines that are already printable, and may be in colour. */
export function writeLines(stream: NodeJS.WriteStream, lines: readonly string[]): void {
  stream.write(lines.map((line) => `${line}\n`).join(''));
}

/** Any text as printable lines of at most this width, broken between words where it can be. */
export function wrap(text: string, width: number): string[] {
  const line = new RegExp(
    `\\S.{0,${Math.max(width, 1) - 1}}(?= |$)|\\S{1,${Math.max(width, 1)}}`,
    'gu',
  );
  const lines = printable(text.replace(/\s+/g, ' ')).match(line) ?? [];
  return lines.map((each) => each.trimEnd());
}

/** Terms beside their meanings, which wrap in a column of their own. */
export function glossary(
  entries: readonly (readonly [term: string, meaning: string])[],
  { columns, styles }: Display,
): string[] {
  const widest = Math.max(...entries.map(([term]) => printable(term).length));
  const indent = Math.min(widest + 4, Math.floor(columns / 2));
  return entries.flatMap(([given, meaning]) => {
    const term = `  ${printable(given)}`;
    const lines = wrap(meaning, columns - indent).map((line) => ' '.repeat(indent) + line);
    const beside = term.length < indent ? lines.shift() : undefined;
    return [styles.cyan(term) + (beside?.slice(term.length) ?? ''), ...lines];
  });
}
