import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from '../support/games.js';

const TESTS_OWN =
  /^(npm_(package|lifecycle|config_local_prefix)|GIT_|CARDTAPE_|NODE_(ENV|PATH)$|FORCE_COLOR$)/;

/** A stranger's environment: nothing in it leads back to this checkout's tools. */
export const strangerEnv = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !TESTS_OWN.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join('node_modules', '.bin')))
    .join(delimiter),
  NO_COLOR: '1',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_prefer_offline: 'true',
  npm_config_update_notifier: 'false',
};

/** Runs a program that must succeed, and gives its standard output. */
export async function run(cwd, program, args, input = '') {
  const running = promisify(execFile)(program, args, { cwd, env: strangerEnv, maxBuffer: 2 ** 26 });
  running.child.stdin.on('error', () => undefined).end(input);
  try {
    return (await running).stdout;
  } catch (cause) {
    // tsc and the package checkers report on standard output.
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

/** One of this checkout's development tools, which the stranger would have installed too. */
export const tool = (name) => join(ROOT, 'node_modules/.bin', name);

/** A folder outside the checkout, and a way to remove it. */
export function outsideFolder() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'cardtape-package-')));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** A copy of a package without its dependencies, since packing and committing change it. */
function copyPackage(source, copy) {
  const filter = (path) => path === source || !['node_modules', '.git'].includes(basename(path));
  cpSync(source, copy, { recursive: true, filter });
  return copy;
}

/** The path of the tarball that `npm pack` makes of a package that is built. */
export async function pack(folder, built) {
  const copy = copyPackage(built, join(folder, 'packed'));
  // npm 10 runs `prepare` even when told not to.
  await run(copy, 'npm', ['pkg', 'delete', 'scripts.prepare']);
  const output = await run(copy, 'npm', ['pack', '--ignore-scripts', '--pack-destination', folder]);
  return join(folder, output.trim().split('\n').at(-1));
}

/** The URL of a repository that holds the working tree. Like any clone, it has no dist/. */
export async function gitUrl(folder) {
  const copy = copyPackage(ROOT, join(folder, 'checkout'));
  const settings = ['user.name=test', 'user.email=test@example.org', 'commit.gpgsign=false'];
  const git = (...args) => run(copy, 'git', [...settings.flatMap((each) => ['-c', each]), ...args]);
  await git('init');
  await git('add', '--all');
  await git('commit', '--no-verify', '--message', 'Working tree');
  return `git+${pathToFileURL(copy).href}`;
}

/** An empty project with the package installed in it. */
export async function install(folder, source) {
  const project = join(folder, 'my project');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', ['install', '--engine-strict', source]);
  return project;
}
