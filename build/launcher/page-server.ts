import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { pageFileAt } from '../../electron/files/page-files';

const LOOPBACK = '127.0.0.1';

/** The address of the page that is served at this port. */
export function pageUrl(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}

/** Serves the files under `root` to this machine alone; fails if the port is taken. Port 0 takes a free one. */
export async function servePage(root: string, port: number): Promise<{ server: Server; url: string }> {
  const server = createServer((request, response) => {
    // Any other name is a web site that has pointed itself at this machine.
    const isOwnName = /^(127\.0\.0\.1|localhost):\d+$/.test(request.headers.host ?? '');
    if (!isOwnName) return void response.writeHead(403).end();
    if (request.method !== 'GET' && request.method !== 'HEAD') return void response.writeHead(405).end();
    const [path = '/'] = (request.url ?? '/').split('?');
    const file = pageFileAt(root, path);
    if (!file) return void response.writeHead(404).end();
    readFile(file.path).then(
      (body) => response.writeHead(200, file.headers).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  const address = server.address();
  return { server, url: pageUrl(address && typeof address === 'object' ? address.port : port) };
}
