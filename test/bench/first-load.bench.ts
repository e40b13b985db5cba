// How long a first visit to the site waits for its cards.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { launchOptions } from '../support/find-browser.js';

/** Other builds' dist/site can be given, to take turns with this one. */
const SITES = [join(import.meta.dirname, '../../dist/site'), ...process.argv.slice(2)];
const VISITS = 9;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
/** Lighthouse's two profiles, in milliseconds and megabits a second. */
const NETWORKS = {
  'Slow 4G': { latency: 150, megabits: 1.6 },
  Broadband: { latency: 40, megabits: 10 },
};

/** Serves a folder as a static host would, with files that were compressed beforehand. */
async function serve(site) {
  const compressed = new Map();
  const server = createServer(({ url }, response) => {
    if (!compressed.has(url)) compressed.set(url, gzipSync(readFileSync(join(site, url))));
    const type = TYPES[extname(url)] ?? 'image/svg+xml';
    response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' });
    response.end(compressed.get(url));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return server;
}

async function millisecondsToCards(server, { latency, megabits }) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const devtools = await page.context().newCDPSession(page);
  const bytes = (megabits * 1e6) / 8;
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency,
    downloadThroughput: bytes,
    uploadThroughput: bytes,
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    "document.querySelector('cardtape-replay')?.shadowRoot?.querySelector('.pile') && performance.now()",
  );
  const milliseconds = await shown.jsonValue();
  await page.close();
  return milliseconds;
}

const browser = await chromium.launch(launchOptions());
const servers = await Promise.all(SITES.map(serve));
for (const [name, network] of Object.entries(NETWORKS)) {
  const times = servers.map(() => []);
  for (let visit = 0; visit < VISITS; visit++) {
    for (const [index, server] of servers.entries())
      times[index].push(await millisecondsToCards(server, network));
  }
  const medians = times.map((each) => each.sort((a, b) => a - b)[VISITS >> 1].toFixed(0));
  console.log(`${name}: ${medians.join(' ms, against ')} ms`);
}
await browser.close();
for (const server of servers) server.close();
