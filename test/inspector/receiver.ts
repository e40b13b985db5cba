import { createServer } from 'node:http';
import { build } from 'esbuild';
import { onTestFinished } from 'vitest';

/** How a page listens with each package, and what else the package needs. */
const RECEIVERS = {
  '@statelyai/inspect': { listen: 'createBrowserReceiver', alias: {} },
  // npm can give a peer only the project's own XState, so version 4 is installed under another name.
  '@xstate/inspect': { listen: 'createWindowReceiver', alias: { xstate: 'xstate4' } },
};

async function bundle(name) {
  const { listen, alias } = RECEIVERS[name];
  const contents = `import { ${listen} } from '${name}';
    window.received = [];
    ${listen}().subscribe((event) => received.push(event));`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, alias, bundle: true, write: false });
  return outputFiles[0].text;
}

const PAGE = '<!doctype html><title>Receiver</title><script src="/inspect.js"></script>';

/** A page on loopback that listens with a package's receiver, and keeps what it gets in `received`. */
export async function serveReceiver(name = '@statelyai/inspect') {
  const script = await bundle(name);
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    const isScript = request.url === '/inspect.js';
    response.writeHead(200, { 'content-type': isScript ? 'text/javascript' : 'text/html' });
    response.end(isScript ? script : PAGE);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/`, requests };
}
