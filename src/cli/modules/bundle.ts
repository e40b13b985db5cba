import { realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type BuildOptions, type Plugin } from 'esbuild';
import { at } from '../../core/at.js';
import { CardtapeError } from '../../core/errors.js';
import { inFile } from '../io/errors.js';
import { readText } from '../io/input.js';
import { buildError } from './module-faults.js';

const SCRIPT = /\.[cm]?[jt]s$/;

/** Where a bundle is to run. */
interface Target extends Pick<BuildOptions, 'platform' | 'sourcemap' | 'banner'> {
  /** Says what the packages that a file imports are to be there. */
  readonly packages: Plugin;
  /** The `import.meta` of the file at a path. */
  readonly metaOf: (path: string) => object;
}

function pathOf(file: string): string {
  if (!statSync(file).isFile()) {
    throw new CardtapeError('module/not-a-file', 'it is not a file; name the module itself');
  }
  const path = realpathSync(file);
  if (SCRIPT.test(path)) return path;
  const problem = 'a module is JavaScript or TypeScript, in a .js, .mjs, .ts or .mts file';
  throw new CardtapeError('module/not-javascript', problem);
}

/** Reads each script with an `import.meta` of its own, since the bundle's would tell it nothing. */
const scripts = (metaOf: Target['metaOf']): Plugin => ({
  name: 'scripts',
  setup(bundler) {
    bundler.onLoad({ filter: SCRIPT, namespace: 'file' }, async ({ path }) => {
      const source = (await readText(path)).replace(/^#!.*/, '');
      return {
        contents: `const __importMeta = ${JSON.stringify(metaOf(path))};${source}`,
        loader: path.endsWith('ts') ? 'ts' : 'js',
      };
    });
  },
});

/** The name under which a bundle exports a list of all that its nth module exports. */
export const exportNameOf = (index: number): string => `module${index}`;

/** Users' modules as one ES module, so that a file which several import runs once. */
export async function bundle(
  files: readonly string[],
  { packages, metaOf, ...options }: Target,
): Promise<string> {
  const paths = files.map((file) => inFile(file, () => pathOf(file)));
  const folder = dirname(at(paths, 0));
  const entry = paths.map(
    (path, index) => `import * as all${index} from ${JSON.stringify(path)};
      export const ${exportNameOf(index)} = Object.values(all${index}).flat();`,
  );
  const { outputFiles } = await build({
    ...options,
    stdin: { contents: entry.join('\n'), resolveDir: folder },
    absWorkingDir: folder,
    sourceRoot: pathToFileURL(`${folder}/`).href,
    bundle: true,
    format: 'esm',
    target: 'es2023',
    tsconfigRaw: {},
    // By default it would take a package's build for bundlers, which Node cannot run.
    conditions: [],
    define: { 'import.meta': '__importMeta' },
    plugins: [packages, scripts(metaOf)],
    write: false,
    logLevel: 'silent',
  }).catch(async (thrown: unknown) => {
    throw await buildError(thrown, folder);
  });
  return at(outputFiles, 0).text;
}
