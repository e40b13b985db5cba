import { nearest } from '../../core/text/suggest.js';

/** The entry points that load in Node and need no other package. */
const ENTRY_POINTS = ['cardtape', 'cardtape/games', 'cardtape/analysis'];

const MISSING_EXPORT = /^No matching export in "own:([^"]+)" for import "([^"]+)"/;

/** The names that one of cardtape's entry points exports. */
export const exportsOf = (entry: string): Promise<string[]> => import(entry).then(Object.keys);

/** Rewords esbuild's message about a name that cardtape lacks, to say where the name is. */
export async function withExportAdvice(message: string): Promise<string> {
  const [, asked, name] = MISSING_EXPORT.exec(message) ?? [];
  if (asked === undefined || name === undefined) return message;
  const problem = `'${asked}' has no export named '${name}'`;
  for (const entry of ENTRY_POINTS) {
    if ((await exportsOf(entry)).includes(name)) return `${problem}; import it from '${entry}'`;
  }
  const near = nearest(name, await exportsOf(asked));
  return near ? `${problem}; did you mean '${near}'?` : problem;
}
