import { isMainThread } from 'node:worker_threads';
import { listings } from '../../../machines/listings.js';
import { warnings } from '../../core/warnings.js';
import { Catalogue } from '../../engine/catalogue.js';

// A thread's parent has loaded the same modules, and has given their warnings.
if (!isMainThread) warnings.report = () => undefined;

/**
 * The games of the user's modules, and the built-in ones, each of which is loaded when it is asked
 * for. A worker thread gets the same catalogue by calling this with the same files.
 */
export async function loadCatalogue(modules: readonly string[]): Promise<Catalogue> {
  const catalogue = Catalogue.lazy(listings);
  if (modules.length > 0) {
    const { addModules } = await import('./add-modules.js');
    await addModules(catalogue, modules);
  }
  return catalogue;
}
