import { realpathSync, statSync } from 'node:fs';
import nodeModule from 'node:module';
import { pathToFileURL } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { listings } from '../../../machines/listings.js';
import { CardtapeError } from '../../core/errors.js';
import { warnings } from '../../core/warnings.js';
import { Catalogue } from '../../engine/catalogue.js';
import { inFile } from '../io/errors.js';
import * as hooks from './module-hooks.js';
import { unlessStalled } from './stalls.js';

// A thread's parent has loaded the same modules, and has given their warnings.
if (!isMainThread) warnings.report = () => undefined;

let hasHooks = false;

function installHooks(): void {
  if (hasHooks) return;
  hasHooks = true;
  // Node 22.15 added `registerHooks`, which needs no thread, and later releases deprecate `register`.
  const { registerHooks } = nodeModule as { registerHooks?: (own: typeof hooks) => void };
  if (registerHooks) registerHooks(hooks);
  else nodeModule.register('./module-hooks.js', import.meta.url);
}

function urlOf(file: string): string {
  if (statSync(file).isFile()) return pathToFileURL(realpathSync(file)).href;
  throw new CardtapeError('module/not-a-file', 'it is not a file; name the module itself');
}

/**
 * The games of the user's modules, and the built-in ones, each of which is loaded when it is asked
 * for. A worker thread gets the same catalogue by calling this with the same files.
 */
export async function loadCatalogue(modules: readonly string[]): Promise<Catalogue> {
  const catalogue = Catalogue.lazy(listings);
  for (const file of modules) {
    const url = inFile(file, () => urlOf(file));
    installHooks();
    try {
      catalogue.addModule(
        await unlessStalled<object>('it never finished loading', () => import(url)),
      );
    } catch (thrown) {
      const { moduleError } = await import('./module-faults.js');
      throw await moduleError(file, url, thrown);
    }
  }
  return catalogue;
}
