import { nearest } from '../../core/text/suggest.js';

/** The entry points that load in Node and need no other package. */
const ENTRY_POINTS = ['cardtape', 'cardtape/games', 'cardtape/analysis'];

const MISSING_EXPORT = /module '(cardtape[^']*)' does not provide an export named '([^']+)'/;

const exportsOf = (entry: string): Promise<string[]> => import(entry).then(Object.keys);

/** Where to find a name that a module asked cardtape for in vain, given Node's message. */
export async function missingExportAdvice(message: string): Promise<string | undefined> {
  const [, asked = '', name = ''] = MISSING_EXPORT.exec(message) ?? [];
  if (!ENTRY_POINTS.includes(asked)) return undefined;
  for (const entry of ENTRY_POINTS) {
    if ((await exportsOf(entry)).includes(name)) return `import it from '${entry}'`;
  }
  const near = nearest(name, await exportsOf(asked));
  return near && `did you mean '${near}'?`;
}
