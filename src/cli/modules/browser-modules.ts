import { realpathSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  gatherModules,
  importsOf,
  type ModuleFiles,
  STATIC_IMPORT,
} from '../../replay/share/module-files.js';
import { readText } from '../io/input.js';
import { moduleError } from './module-faults.js';
import { compileTypeScript, completeSpecifier, isTypeScript } from './typescript.js';

/** A browser cannot look for the file that an import means, so each import names it in full. */
function withCompleteImports(source: string, url: string): string {
  // From the last to the first, so that an edit moves no import that is still to come.
  return importsOf(source, url).reduceRight((text, { n: specifier, s: start, e: end, d: call }) => {
    if (specifier === undefined) return text;
    const quoted = JSON.stringify(completeSpecifier(specifier, url));
    // The lexer's range takes in the quotes of `import()`, but not those of a statement.
    const quote = call === STATIC_IMPORT ? 1 : 0;
    return text.slice(0, start - quote) + quoted + text.slice(end + quote);
  }, source);
}

async function readJavaScript(url: string): Promise<string> {
  const path = fileURLToPath(url);
  if (!isTypeScript(url)) return readText(path);
  try {
    return withCompleteImports(compileTypeScript(url), url);
  } catch (thrown) {
    throw await moduleError(path, url, thrown);
  }
}

/** The files of each `--module`, as JavaScript for a browser to run. */
export function readModules(files: readonly string[]): Promise<ModuleFiles> {
  // Node resolves a module's imports from its real path, so the browser must too.
  const urls = files.map((file) => pathToFileURL(realpathSync(file)).href);
  return gatherModules(urls, readJavaScript);
}
