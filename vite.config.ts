import { defineConfig, normalizePath, perEnvironmentPlugin } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { OFFLINE_TEMPLATE } from './src/replay/share/offline-page.js';

const path = (name: string): string => normalizePath(`${import.meta.dirname}/${name}`);

// One `vite build` writes each of the environments below to dist/site.
export default defineConfig({
  root: path('viewer/site'),
  base: './',
  builder: {},
  plugins: [
    perEnvironmentPlugin(
      'offline-page',
      ({ name }) => name === 'offline' && viteSingleFile({ useRecommendedBuildConfig: false }),
    ),
  ],
  worker: { format: 'es' },
  build: {
    outDir: path('dist/site'),
    emptyOutDir: false,
    // The first releases with both `light-dark()` and popovers.
    target: ['chrome123', 'firefox125', 'safari17.5'],
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The chart's layout engine is this large, and loads on demand.
    chunkSizeWarningLimit: 2000,
  },
  environments: {
    // The site. It is built first, so it empties the folder.
    client: {
      build: {
        emptyOutDir: true,
        license: { fileName: 'licenses.md' },
        // Mod10 is listed with an `import()` like every game, though the first page holds it.
        rolldownOptions: { checks: { ineffectiveDynamicImport: false } },
      },
    },
    // The embed as one classic script.
    script: {
      consumer: 'client',
      define: { 'process.env.NODE_ENV': '"production"' },
      build: {
        lib: {
          entry: path('viewer/embed/script.ts'),
          formats: ['iife'],
          name: 'cardtape',
          fileName: () => 'cardtape.js',
        },
        // Without a byte order mark, a browser reads a classic script in its page's encoding.
        rolldownOptions: { output: { postBanner: '\uFEFF' } },
      },
    },
    // The embed as an ES module. Some static hosts give `.mjs` a type that browsers refuse to run.
    module: {
      consumer: 'client',
      build: {
        assetsDir: 'cardtape',
        rolldownOptions: {
          input: path('viewer/embed/module.ts'),
          preserveEntrySignatures: 'strict',
          output: { entryFileNames: 'cardtape.esm.js' },
        },
      },
    },
    // The page that `export` fills in.
    offline: {
      consumer: 'client',
      build: {
        rolldownOptions: {
          input: path(`viewer/site/${OFFLINE_TEMPLATE}`),
          output: { codeSplitting: false },
        },
      },
    },
  },
});
