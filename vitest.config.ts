import { defaultExclude, defineConfig, type UserWorkspaceConfig } from 'vitest/config';
import type { ProjectConfig } from 'vitest/node';

// A test's folder says what it needs. In any folder, a file's suffix can ask for more.
const NEEDS_COMMAND = ['test/cli/**/*.test.ts', 'test/**/*.cli.test.ts'];
const NEEDS_BROWSER = [
  'test/{elements,inspector,package,site}/**/*.test.ts',
  'test/**/*.browser.test.ts',
];
const SEARCHES = ['test/{every-game,fair,fast,patience-solver}/**/*.test.ts'];

const project = (test: ProjectConfig): UserWorkspaceConfig => ({
  // The tutorial's modules import the package by name, as a user's do.
  resolve: {
    alias: [
      { find: /^cardtape$/, replacement: `${import.meta.dirname}/src/index.ts` },
      { find: /^cardtape\/games$/, replacement: `${import.meta.dirname}/machines/index.ts` },
    ],
  },
  test: {
    // These only stop a hang. Speed is measured by the benchmark.
    testTimeout: 180_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 20_000 } },
    ...test,
    // A project's list would replace the default, which keeps out the tests of a benchmark's peer.
    exclude: [...defaultExclude, ...(test.exclude ?? [])],
  },
});

export default defineConfig({
  test: {
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: '100%',
    projects: [
      project({
        name: 'unit',
        include: ['test/**/*.test.ts'],
        exclude: [...NEEDS_COMMAND, ...NEEDS_BROWSER, ...SEARCHES],
        // Loading every game afresh for each file would take a third of the run.
        isolate: false,
      }),
      project({
        name: 'searches',
        include: SEARCHES,
        // Vitest's module runner reads each import through a getter, which makes an inner loop
        // several times slower. So Node loads the source itself, and the files share it.
        execArgv: ['--import', 'tsx'],
        server: { deps: { external: [/\/(src|machines)\/(?!.*\.test\.ts$)/] } },
        isolate: false,
      }),
      project({ name: 'cli', include: NEEDS_COMMAND, exclude: NEEDS_BROWSER, isolate: false }),
      project({
        name: 'browser',
        include: NEEDS_BROWSER,
        globalSetup: ['test/support/browser-setup.ts'],
        isolate: false,
      }),
    ],
  },
});
