import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'esbuild';
import { exportsOf } from './missing-export.js';

const OWN_PACKAGE = /^cardtape($|\/)/;
const NOT_A_PATH = /^[^./#]/;

/**
 * Leaves packages for Node to import, each by its URL, since the bundle runs from another folder. "cardtape"
 * is the copy that is running, so that there is never a second engine.
 */
export const nodePackages: Plugin = {
  name: 'node-packages',
  setup(bundler) {
    bundler.onResolve({ filter: OWN_PACKAGE }, ({ path }) => ({ path, namespace: 'own' }));
    // With the names spelt out, esbuild finds the line that imports a wrong one.
    bundler.onLoad({ filter: OWN_PACKAGE, namespace: 'own' }, async ({ path }) => {
      const names = (await exportsOf(path)).join();
      return { contents: `export { ${names} } from ${JSON.stringify(import.meta.resolve(path))};` };
    });
    bundler.onResolve({ filter: NOT_A_PATH }, async ({ path, kind, resolveDir, importer }) => {
      // The look-up below comes here too, with no importer.
      if (!importer || isAbsolute(path)) return undefined;
      if (URL.canParse(path)) return { external: true };
      const found = await bundler.resolve(path, { kind, resolveDir });
      // Node runs neither TypeScript nor a bare JSON file, so those are bundled.
      if (!/\.[cm]?js$/.test(found.path)) return undefined;
      const isRequired = kind === 'require-call';
      return { path: isRequired ? found.path : pathToFileURL(found.path).href, external: true };
    });
  },
};
