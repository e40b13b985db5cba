import {
  accessSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { CardtapeError } from '../../core/errors.js';
import { inFile, UsageError } from './errors.js';
import { isFile } from './input.js';
import { STANDARD_OUTPUT } from './output.js';

/** How a message about a failed write begins. */
export const cannotWrite = (path: string): string => `${path}: cannot write`;

/** The file that a path leads to through any symbolic links. It need not exist yet. */
export function targetOf(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  const next = readlinkSync(path);
  // `join` would cancel a ".." against a folder that may itself be a link.
  return targetOf(isAbsolute(next) ? next : `${dirname(path)}/${next}`);
}

/** Throws if {@link writeOut} would fail. Call it before the work whose result is to be written. */
export function checkWritable(path: string): void {
  if (path === STANDARD_OUTPUT) return;
  if (path === '') throw new UsageError('--out needs the name of a file');
  inFile(cannotWrite(path), () => {
    const found = statSync(path, { throwIfNoEntry: false });
    if (found?.isDirectory() || /[\\/]$/.test(path)) {
      throw new CardtapeError('file/folder', 'it is a folder, not a file');
    }
    if (found) accessSync(path, constants.W_OK);
    if (!found || found.isFile()) accessSync(dirname(targetOf(path)), constants.W_OK);
  });
}

/** Whether a path is a file, or free for one. A device or a pipe is written to, not replaced. */
export function isReplaceable(path: string): boolean {
  return path !== STANDARD_OUTPUT && statSync(path, { throwIfNoEntry: false })?.isFile() !== false;
}

/** Whether two names are of one file, however each is spelt. */
export function isSameFile(first: string, second: string): boolean {
  const [a, b] = [first, second].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return a !== undefined && a.isFile() && a.ino === b?.ino && a.dev === b.dev;
}

/** Throws if `--out` would overwrite one of the command's inputs. */
export function checkNotInput(out: string, inputs: readonly (string | undefined)[]): void {
  if (inputs.some((input) => input !== undefined && isFile(input) && isSameFile(input, out))) {
    throw new UsageError(`--out would write over ${out}, which is an input; give it another name`);
  }
}

/** Puts a draft in a file's place, once `fill` has written all of it. */
export function replaceFile(path: string, fill: (draft: string) => void): void {
  // The library takes a partial write, as on a full disk, for success. So it is given no text.
  writeFileAtomic.sync(targetOf(path), '', { tmpfileCreated: fill });
}

/** Writes a file whole or not at all: after a failure, what was there is still there. */
export function writeOut(path: string, text: string): void {
  checkWritable(path);
  if (path === STANDARD_OUTPUT) {
    process.stdout.write(text);
    return;
  }
  inFile(cannotWrite(path), () => {
    if (!isReplaceable(path)) writeFileSync(path, text);
    else replaceFile(path, (draft) => writeFileSync(draft, text));
  });
}
