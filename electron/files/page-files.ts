import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { lookup } from 'mrmime';

const CONTENT_SECURITY_POLICY = [
  "default-src 'self'",
  // eslint-disable-next-line no-restricted-syntax -- no player reads it
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The answer to a request for one of the page's files. */
export interface PageFile {
  status: number;
  headers: Record<string, string>;
  body?: Uint8Array<ArrayBuffer>;
}

const NOT_FOUND: PageFile = { status: 404, headers: {} };

/** Reads the file at a URL's path, for the app's scheme and the browser alike. Nothing outside `root` exists. */
export async function readPageFile(root: string, urlPath: string): Promise<PageFile> {
  try {
    const path = join(root, urlPath === '/' ? 'index.html' : decodeURIComponent(urlPath));
    if (!path.startsWith(join(root, sep))) return NOT_FOUND;
    const headers = {
      'Content-Type': lookup(path) ?? 'application/octet-stream',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    };
    return { status: 200, headers, body: await readFile(path) };
  } catch {
    return NOT_FOUND;
  }
}
