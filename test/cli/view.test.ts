import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { scratch } from '../support/cli.js';
import { readFixture } from '../support/games.js';
import { USER_MODULE, USER_MODULE_PATH } from '../support/user-module.js';
import { startView } from '../support/view.js';

const WIN = readFixture('mod10-win.tape.json');

/** Sends the path and the headers exactly as given, which `fetch` would not. */
async function ask(url, path, options = {}) {
  const [response] = await once(request(url, { path, agent: false, ...options }).end(), 'response');
  const body = Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, headers: response.headers, body };
}

describe('view', () => {
  it('prints a loopback address, and serves the viewer there', async () => {
    const { url } = await startView();
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await ask(url, '/?from=mail');
    expect(page.headers['content-type']).toBe('text/html; charset=utf-8');
    expect(page.body).not.toContain('cardtape-replay');
    const script = await ask(url, /src="\.(\/.+?\.js)"/.exec(page.body)[1]);
    expect(script.headers['content-type']).toBe('text/javascript; charset=utf-8');
    expect((await ask(url, '/replay.tape.json')).status).toBe(404);
  });

  it('serves the named file as it now is, the modules, and nothing beside them', async () => {
    const { dir, path } = scratch({ 'a.tape.json': WIN, 'other.tape.json': WIN, ...USER_MODULE });
    const { url } = await startView(['a.tape.json', '--module', USER_MODULE_PATH], { cwd: dir });
    expect((await ask(url, '/')).body).not.toContain(dir);
    expect((await ask(url, '/replay.tape.json')).body).toBe(WIN);
    writeFileSync(path('a.tape.json'), 'edited');
    expect((await ask(url, '/replay.tape.json')).body).toBe('edited');
    expect((await ask(url, '/modules/games.js')).body).toContain('loose-ten');
    for (const stray of [
      '/other.tape.json',
      path('other.tape.json'),
      '/modules/games/private.txt',
      '/modules/../other.tape.json',
      '/modules/__proto__',
      '/../src/index.js',
      '/%2e%2e/src/index.js',
      '/assets/../../../package.json',
      '/assets',
      '/%',
    ]) {
      expect(await ask(url, stray), stray).toMatchObject({ status: 404, body: 'Not Found' });
    }
  });

  it('answers only to its own name, and only to reading', async () => {
    const { url } = await startView();
    const { port } = new URL(url);
    const statusFor = async (host) => (await ask(url, '/', { headers: { host } })).status;
    expect(await statusFor(`localhost:${port}`)).toBe(200);
    for (const host of ['example.org', `127.0.0.1.example.org:${port}`, `xlocalhost:${port}`])
      expect(await statusFor(host), host).toBe(403);
    expect((await ask(url, '/', { method: 'PUT' })).status).toBe(405);
  });

  it('takes another port when its own is busy', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    onTestFinished(() => void other.close());
    await once(other, 'listening');
    const { port } = other.address();
    const { url, output } = await startView(['--port', String(port)]);
    expect(new URL(url).port).not.toBe(String(port));
    expect(output.stderr).toContain(`Port ${port} is busy`);
    expect((await ask(url, '/')).status).toBe(200);
  });

  it('warns of a refused move, and still serves the file', async () => {
    const broken = JSON.stringify({ ...JSON.parse(WIN), events: ['deal', 'take 7 3+0'] });
    const { url, output } = await startView(['b.json'], { cwd: scratch({ 'b.json': broken }).dir });
    expect(output.stderr).toContain('b.json: move 2 (take 7 3+0) refused');
    expect((await ask(url, '/replay.tape.json')).body).toBe(broken);
  });

  it.each([
    [['missing.json'], 'missing.json: no such file'],
    [['cut.json'], 'cut.json: the file is cut off'],
    [['--module', 'a.mjs'], 'a.mjs, line 1: it imports "cardtape/analysis"'],
    [['--module', 'node.mjs'], 'node.mjs, line 1: it imports "node:os"'],
  ])('refuses %j before it listens', async (args, message) => {
    const game = `export { mod10 } from 'cardtape/games';`;
    const { call } = scratch({
      'cut.json': WIN.slice(0, 200),
      'a.mjs': `import 'cardtape/analysis'; ${game}`,
      'node.mjs': `import 'node:os'; ${game}`,
    });
    const { status, stdout, stderr } = await call(['view', '--port', '0', ...args]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr).toContain(message);
  });
});
