import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CardtapeError } from '../../core/errors.js';
import type { Catalogue } from '../../engine/catalogue.js';
import { inFile } from '../io/errors.js';
import { bundle, exportNameOf } from './bundle.js';
import { runError } from './module-faults.js';
import { nodePackages } from './node-packages.js';

/** A CommonJS helper calls `require`, which an ES module lacks. */
const REQUIRE = `import { createRequire as __createRequire } from 'node:module';
  const require = __createRequire(${JSON.stringify(import.meta.url)});`;

/** Fails if Node is about to exit because nothing is left that could settle a promise. */
async function stall(signal: AbortSignal): Promise<never> {
  await once(process, 'beforeExit', { signal });
  const problem = 'it never finished loading: it awaits a promise that nothing settles';
  throw new CardtapeError('module/unsettled', problem);
}

/** Imports a bundle from a file, since Node 20 reads no source map from a `data:` URL. */
async function run(code: string): Promise<Record<string, object>> {
  // A stack then names the user's files and lines.
  process.setSourceMapsEnabled(true);
  const folder = inFile(tmpdir(), () => mkdtempSync(join(tmpdir(), 'cardtape-')));
  const url = pathToFileURL(join(folder, 'modules.mjs'));
  const loading = new AbortController();
  try {
    writeFileSync(url, code);
    return await Promise.race<Record<string, object>>([import(url.href), stall(loading.signal)]);
  } finally {
    loading.abort();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Runs users' modules on this thread, and adds what they export to a catalogue. */
export async function addModules(catalogue: Catalogue, files: readonly string[]): Promise<void> {
  const code = await bundle(files, {
    platform: 'node',
    sourcemap: 'inline',
    banner: { js: REQUIRE },
    packages: nodePackages,
    metaOf: (path) => ({ url: pathToFileURL(path).href, filename: path, dirname: dirname(path) }),
  });
  const exported = await run(code).catch((thrown: unknown) => {
    throw runError(thrown, files);
  });
  for (const [index, file] of files.entries()) {
    inFile(file, () => catalogue.addModule(exported[exportNameOf(index)] ?? {}));
  }
}
