import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CardtapeError } from '../../core/errors.js';
import { utf16Encoding } from '../../core/text/decode.js';
import { importsOf, isRelative } from '../../replay/share/module-files.js';
import { fileError, systemCode } from '../io/errors.js';
import { missingExportAdvice } from './missing-export.js';
import { compileTypeScript, completeSpecifier, isTypeScript } from './typescript.js';

/** A line of one of the user's files. */
interface Place {
  readonly url: string;
  readonly line: string;
}

const OWN_FILES = new URL('../../../', import.meta.url).href;

/** The user's line that was running, from the innermost error that passed through one. */
function placeInStack(thrown: unknown, entry: string): Place | undefined {
  if (!(thrown instanceof Error)) return undefined;
  const frames = [...(thrown.stack ?? '').matchAll(/(file:\/\/\S+?):(\d+)(?::\d+)?\)?$/gm)];
  const isUsers = ({ url }: Place): boolean =>
    url === entry || !(url.startsWith(OWN_FILES) || url.includes('/node_modules/'));
  return (
    placeInStack(thrown.cause, entry) ??
    frames.map(([, url = '', line = '']) => ({ url, line })).find(isUsers)
  );
}

/** `import()` does not say where a syntax error is, but `node --check` does. It runs no code. */
function placeOfSyntaxError(entry: string): Place | undefined {
  // The set grows as the loop finds imports.
  const urls = new Set([entry]);
  for (const url of urls) {
    const input = isTypeScript(url) ? compileTypeScript(url) : readFileSync(new URL(url), 'utf8');
    const check = ['--input-type=module', '--check'];
    const { stderr } = spawnSync(process.execPath, check, { input, encoding: 'utf8' });
    const line = /^\[stdin\]:(\d+)/m.exec(stderr)?.[1];
    if (line !== undefined) return { url, line };
    for (const { n: specifier = '' } of importsOf(input, url)) {
      const path = isTypeScript(url) ? completeSpecifier(specifier, url) : specifier;
      const imported = isRelative(path) && /\.m?[jt]s$/.test(path) && new URL(path, url);
      if (imported && existsSync(imported)) urls.add(imported.href);
    }
  }
  return undefined;
}

/** The same failure, with the way to mend it if that is known. */
async function withAdvice(thrown: unknown): Promise<unknown> {
  if (!(thrown instanceof SyntaxError)) return thrown;
  const advice = await missingExportAdvice(thrown.message);
  if (advice === undefined) return thrown;
  return new CardtapeError('module/no-export', `${thrown.message}; ${advice}`, { cause: thrown });
}

/** Says why a module did not load, and in which file and line if that can be told. */
export async function moduleError(
  file: string,
  url: string,
  thrown: unknown,
): Promise<CardtapeError> {
  if (systemCode(thrown) === 'ERR_UNKNOWN_FILE_EXTENSION' || url.endsWith('.json')) {
    const problem = 'a module is JavaScript or TypeScript, in a .js, .mjs, .ts or .mts file';
    return fileError(file, new CardtapeError('module/not-javascript', problem, { cause: thrown }));
  }
  const place =
    placeInStack(thrown, url) ??
    (thrown instanceof SyntaxError ? placeOfSyntaxError(url) : undefined);
  const cause = await withAdvice(thrown);
  if (!place) return fileError(file, cause);
  const name = place.url === url ? file : relative('.', fileURLToPath(place.url));
  if (thrown instanceof SyntaxError && utf16Encoding(readFileSync(new URL(place.url)))) {
    const problem = 'it is saved as UTF-16; save a module as UTF-8';
    return fileError(name, new CardtapeError('module/not-utf-8', problem, { cause }));
  }
  return fileError(`${name}, line ${place.line}`, cause);
}
