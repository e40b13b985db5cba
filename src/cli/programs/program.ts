import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { messageOf } from '../../core/errors.js';
import { readLines } from '../io/input.js';

/** How long a program that has been sent its last line is given to finish. */
const PARTING_MILLISECONDS = 2000;

/** A program that prints this many blank lines in a row is not going to give a move. */
const MOST_BLANK_LINES = 1000;

/** Those that have been started and not yet ended, so that none outlives this process. */
const running = new Set<Program>();
process.on('exit', () => running.forEach((program) => program.kill()));

/** The result of some work, or nothing if the time runs out. If the signal aborts first, it throws. */
async function within<T>(
  milliseconds: number,
  signal: AbortSignal,
  work: Promise<T>,
): Promise<T | undefined> {
  const done = new AbortController();
  const timer = setTimeout(milliseconds, undefined, {
    signal: AbortSignal.any([signal, done.signal]),
  });
  try {
    return await Promise.race([work, timer]);
  } finally {
    done.abort();
  }
}

/** Another program, which is sent lines and answers with one. */
export class Program {
  readonly #child;
  readonly #lines: AsyncIterator<string>;
  /** Says how it ended. */
  readonly #ended: Promise<string>;

  constructor(command: string) {
    // In a process group of its own, so that whatever the shell starts can be ended with it.
    this.#child = spawn(command, {
      shell: true,
      stdio: ['pipe', 'pipe', 'inherit'],
      detached: process.platform !== 'win32',
    });
    running.add(this);
    this.#child.stdin.on('error', () => undefined);
    this.#lines = readLines(this.#child.stdout);
    this.#ended = once(this.#child, 'exit')
      .then(
        () =>
          this.#child.signalCode
            ? `it was ended by ${this.#child.signalCode}`
            : `it exited with status ${String(this.#child.exitCode)}`,
        (cause: unknown) => `it could not start (${messageOf(cause)})`,
      )
      // A child that it leaves behind would hold its output open.
      .finally(() => this.kill());
  }

  send(line: string): void {
    this.#child.stdin.write(`${line}\n`);
  }

  /** Its next line that is not blank. If it gives none, or the signal aborts, it is killed and this throws. */
  async answer(seconds: number, signal: AbortSignal): Promise<string> {
    try {
      const line = await within(1000 * seconds, signal, this.#nextLine());
      if (line !== undefined) return line;
      throw new Error(
        `it gave no move in ${seconds} s; does it flush its output? --bot-time allows longer`,
      );
    } catch (error) {
      this.kill();
      throw error;
    }
  }

  /** Closes its input, and gives it a moment to finish. */
  async end(signal: AbortSignal): Promise<void> {
    this.#child.stdin.end();
    await within(PARTING_MILLISECONDS, signal, this.#ended).catch(() => undefined);
    this.kill();
    this.#child.stdout.destroy();
  }

  /** Ends it at once, with any process that it started. */
  kill(): void {
    const { pid } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    } catch {
      // They have all exited already.
    }
  }

  async #nextLine(): Promise<string> {
    for (let blank = 0; blank < MOST_BLANK_LINES; blank++) {
      const next = await this.#lines.next();
      if (next.done) throw new Error(`${await this.#ended} before it gave a move`);
      if (next.value.trim() !== '') return next.value;
    }
    throw new Error(`it printed ${MOST_BLANK_LINES} blank lines, and no move`);
  }
}
