import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';

/** Chromium without its windows opens a page at well under half the cost, so it comes first. */
const SHELL = 'chromium-headless-shell';
const NAMES = [
  SHELL,
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], 'Google/Chrome/Application/chrome.exe')),
];

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((dir) => join(dir, name));

function findBrowser() {
  const chosen = process.env.CHROME_BIN;
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_BIN is ${chosen}, which does not exist.`);
  const places = [...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()];
  return chosen || places.find((place) => existsSync(place));
}

function install() {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const run = (command, ...args) => spawnSync(command, args, { stdio: 'inherit', env });
  if (process.getuid?.() === 0 && onPath('apt-get').some((place) => existsSync(place))) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', SHELL, 'fonts-dejavu-core');
  }
  if (findBrowser()) return;
  const playwright = dirname(
    createRequire(import.meta.url).resolve('playwright-core/package.json'),
  );
  run(process.execPath, join(playwright, 'cli.js'), 'install', 'chromium');
}

/**
 * How to launch a browser that can reach loopback and nothing else. It installs one if it must, and
 * otherwise throws, so that the browser tests are never skipped.
 */
export function launchOptions() {
  if (!findBrowser()) install();
  const executablePath = findBrowser();
  if (!executablePath) {
    throw new Error(
      'The browser tests need Chrome or Chromium, and none could be found or installed. Install one, or set CHROME_BIN to its path.',
    );
  }
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ];
  return { executablePath, args };
}
