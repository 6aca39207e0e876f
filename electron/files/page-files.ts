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

/** One of the page's files, and the headers to serve it with. */
export interface PageFile {
  path: string;
  headers: Record<string, string>;
}

function decoded(urlPath: string): string | undefined {
  try {
    return decodeURIComponent(urlPath);
  } catch {
    return undefined;
  }
}

/** The file that a URL's path names, for the app's scheme and the browser alike. Nothing outside `root` is one. */
export function pageFileAt(root: string, urlPath: string): PageFile | undefined {
  const name = urlPath === '/' ? 'index.html' : decoded(urlPath);
  const path = name && join(root, name);
  if (!path?.startsWith(join(root, sep))) return undefined;
  const headers = {
    'Content-Type': lookup(path) ?? 'application/octet-stream',
    'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    'X-Content-Type-Options': 'nosniff',
  };
  return { path, headers };
}
