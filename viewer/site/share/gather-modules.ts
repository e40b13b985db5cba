import { CardtapeError } from '../../../src/core/errors.js';
import {
  isSupplied,
  type ModuleFiles,
  unsupplied,
} from '../../../src/replay/share/module-files.js';
import { fetchText } from '../../catalogue/fetch-text.js';
import { fileNameOf, importsOf, isRelative } from '../../catalogue/module-imports.js';

function commonFolder(urls: readonly string[]): string {
  let folder = urls[0] ?? '';
  do folder = folder.replace(/[^/]*\/?$/, '');
  while (!urls.every((url) => url.startsWith(folder)));
  return folder;
}

/** Fetches modules and all that they import, so that they can run somewhere else. */
export async function gatherModules(entries: readonly string[]): Promise<ModuleFiles> {
  const sources = new Map<string, string>();
  // The set grows as the loop finds imports.
  const urls = new Set(entries);
  for (const url of urls) {
    const source = await fetchText(url);
    sources.set(url, source);
    for (const { n: specifier } of importsOf(source, url)) {
      if (specifier === undefined || isSupplied(specifier)) continue;
      if (!isRelative(specifier)) {
        const problem = `${fileNameOf(url)}: ${unsupplied(specifier)}; bundle the rest into it`;
        throw new CardtapeError('module/foreign-import', problem);
      }
      urls.add(new URL(specifier, url).href);
    }
  }
  const { length } = commonFolder([...urls]);
  return {
    entries: entries.map((url) => url.slice(length)),
    sources: Object.fromEntries([...sources].map(([url, source]) => [url.slice(length), source])),
  };
}
