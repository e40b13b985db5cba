import type { ImportSpecifier } from 'es-module-lexer/minimal/js';
import * as games from '../../machines/index.js';
import { CardtapeError, messageOf } from '../../src/core/errors.js';
import * as engine from '../../src/index.js';
import type { SUPPLIED_PACKAGES } from '../../src/replay/share/module-files.js';
import { fetchText } from './fetch-text.js';
import { fileNameOf, importsOf, isRelative } from './module-imports.js';

/** Gives the text at a URL. */
type ReadSource = (url: string) => Promise<string>;

/** Values of the lexer's `d` field, which for an `import()` call is a position instead. */
const STATIC_IMPORT = -1;
const IMPORT_META = -2;

const PACKAGES = new Map<string, object>(
  Object.entries({ cardtape: engine, 'cardtape/games': games } satisfies Record<
    (typeof SUPPLIED_PACKAGES)[number],
    object
  >),
);

const blobUrl = (source: string, type = 'text/javascript'): string =>
  URL.createObjectURL(new Blob([source], { type }));

/** An expression by which generated code reaches a value of ours. */
function expose(value: unknown): string {
  const key = `cardtape ${Math.random()}`;
  Object.defineProperty(globalThis, Symbol.for(key), { value });
  return `globalThis[Symbol.for('${key}')]`;
}

/** Throws if a file is imported by one of the files that are `waiting` for it to be linked. */
function checkNotCircular(url: string, waiting: readonly string[]): void {
  if (!waiting.includes(url)) return;
  const circle = [...waiting.slice(waiting.indexOf(url)), url].map(fileNameOf).join(' → ');
  const problem = `the viewer cannot load files that import each other: ${circle}`;
  throw new CardtapeError('module/circular', problem);
}

/**
 * Imports users' modules so that their `cardtape` is the viewer's own. A browser cannot resolve a
 * package's name, and import maps do not reach workers, so each file is imported from a copy in
 * which the specifiers are replaced.
 */
export class ModuleLinker {
  readonly #read: ReadSource;
  readonly #copies = new Map<string, string>();
  /** Files are linked one at a time, so that each has one copy. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(read: ReadSource = fetchText) {
    this.#read = read;
  }

  async import(url: string): Promise<object> {
    const copy = await this.#inTurn(() => this.#copy(url, []));
    try {
      return (await import(/* @vite-ignore */ copy)) as object;
    } catch (cause) {
      const problem = `${fileNameOf(url)} failed to load: ${messageOf(cause)}`;
      throw new CardtapeError('module/failed', problem, { cause });
    }
  }

  #inTurn(link: () => Promise<string>): Promise<string> {
    return (this.#queue = this.#queue.then(link, link));
  }

  /** What to import in place of a specifier. `waiting` lists the files still being linked. */
  async #resolve(specifier: string, base: string, waiting: readonly string[]): Promise<string> {
    if (PACKAGES.has(specifier)) return this.#copy(specifier, waiting);
    if (isRelative(specifier)) return this.#copy(new URL(specifier, base).href, waiting);
    return specifier.startsWith('/') ? new URL(specifier, base).href : specifier;
  }

  async #copy(url: string, waiting: readonly string[]): Promise<string> {
    checkNotCircular(url, waiting);
    const copy = this.#copies.get(url) ?? (await this.#write(url, waiting));
    this.#copies.set(url, copy);
    return copy;
  }

  async #write(url: string, waiting: readonly string[]): Promise<string> {
    const supplied = PACKAGES.get(url);
    if (supplied)
      return blobUrl(`export const { ${Object.keys(supplied).join()} } = ${expose(supplied)};`);

    const source = await this.#read(url);
    if (url.endsWith('.json')) return blobUrl(source, 'application/json');
    let linked = '';
    let done = 0;
    for (const found of importsOf(source, url)) {
      const [start, end, text] = await this.#replacement(found, url, [...waiting, url]);
      linked += source.slice(done, start) + text;
      done = end;
    }
    return blobUrl(linked + source.slice(done));
  }

  async #replacement(
    { n: specifier = '', s: start, e: end, ss: statement, d: call }: ImportSpecifier,
    url: string,
    waiting: readonly string[],
  ): Promise<[start: number, end: number, text: string]> {
    if (call === STATIC_IMPORT) return [start, end, await this.#resolve(specifier, url, waiting)];
    if (call === IMPORT_META) return [start, end, expose({ url })];
    const importLater = async (later: string): Promise<unknown> =>
      import(/* @vite-ignore */ await this.#inTurn(() => this.#resolve(later, url, [])));
    return [statement, call, expose(importLater)];
  }
}
