import { relative, resolve } from 'node:path';
import type { BuildFailure } from 'esbuild';
import { CardtapeError } from '../../core/errors.js';
import { fileError } from '../io/errors.js';
import { withExportAdvice } from './missing-export.js';

const placeOf = (path: string, line: number | string): string =>
  `${relative('.', path)}, line ${line}`;

const isBuildFailure = (thrown: unknown): thrown is BuildFailure =>
  thrown instanceof Error && 'errors' in thrown;

/** Says why modules could not be bundled, and where. esbuild names files from `folder`. */
export async function buildError(thrown: unknown, folder: string): Promise<unknown> {
  const [first] = isBuildFailure(thrown) ? thrown.errors : [];
  if (!first) return thrown;
  const { text, location } = first;
  const error = new CardtapeError('module/failed', await withExportAdvice(text), { cause: thrown });
  if (!location) return error;
  return fileError(placeOf(resolve(folder, location.file), location.line), error);
}

/** A line of a stack that is in a file. Only a source map gives a path where Node gives a URL. */
const FRAME = /^ +at (?:.*? \()?((?:\/|\w:\\).*):(\d+):\d+\)?$/gm;

/** The user's line that was running, from the innermost error that passed through one. */
function placeInStack(thrown: unknown): string | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const frames = [...(thrown.stack ?? '').matchAll(FRAME)];
  const [, path, line = ''] = frames.find(([frame]) => !frame.includes('node_modules')) ?? [];
  return placeInStack(thrown.cause) ?? (path && placeOf(path, line));
}

/** Says why modules failed as they ran, and in which file and line if that can be told. */
export const runError = (thrown: unknown, files: readonly string[]): CardtapeError =>
  fileError(placeInStack(thrown) ?? files.join(' or '), thrown);
