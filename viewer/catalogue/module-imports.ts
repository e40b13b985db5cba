import { type ImportSpecifier, parse } from 'es-module-lexer/minimal/js';
import { CardtapeError, messageOf } from '../../src/core/errors.js';

export const isRelative = (specifier: string): boolean => /^\.\.?\//.test(specifier);

export const fileNameOf = (url: string): string => url.slice(url.lastIndexOf('/') + 1);

/** Every `import` in a module's source. A JSON module has none. */
export function importsOf(source: string, url: string): readonly ImportSpecifier[] {
  if (url.endsWith('.json')) return [];
  try {
    return parse(source, fileNameOf(url))[0];
  } catch (cause) {
    const problem = `${fileNameOf(url)} is not a JavaScript module: ${messageOf(cause)}`;
    throw new CardtapeError('module/syntax', problem, { cause });
  }
}
