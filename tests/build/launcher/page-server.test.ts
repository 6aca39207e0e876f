import { once } from 'node:events';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { servePage } from '../../../build/launcher/page-server';
import { tempFolder, writeFiles } from '../../support/folders';

async function serve() {
  const folder = tempFolder({ 'secret.txt': 'secret' });
  writeFiles(join(folder, 'page'), { 'index.html': 'hello', 'é 1.js': 'code' });
  writeFiles(join(folder, 'page-two'), { 'secret.txt': 'secret' });
  const { server, url } = await servePage(join(folder, 'page'), 0);
  onTestFinished(() => void server.close());
  async function get(path, options = {}) {
    const [response] = await once(request(url, { path, ...options }).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  return { server, get };
}

test('the page is served on loopback alone, with its types and a strict policy', async () => {
  const { server, get } = await serve();
  expect(server.address().address).toBe('127.0.0.1');
  const { body, headers } = await get('/?game=balloon-pop');
  expect([body, headers['content-type']]).toEqual(['hello', 'text/html']);
  expect(headers['content-security-policy']).toMatch(/^default-src 'self';/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|http|\*/);
  expect(await get('/%C3%A9%201.js')).toMatchObject({ headers: { 'content-type': 'text/javascript' } });
});

test.each([
  '/../secret.txt',
  '/%2e%2e/secret.txt',
  '/..%2fsecret.txt',
  '/..%5csecret.txt',
  '/../page-two/secret.txt',
  '/index.html%00',
  '/%',
  '//',
])('%s is not found', async (path) => {
  const { get } = await serve();
  expect(await get(path)).toMatchObject({ status: 404, body: '' });
});

test('another host name, or a method that writes, is refused', async () => {
  const { get } = await serve();
  expect((await get('/', { headers: { host: 'elsewhere.invalid:80' } })).status).toBe(403);
  expect((await get('/', { method: 'PUT' })).status).toBe(405);
});
