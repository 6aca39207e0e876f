import type { Host } from '#shared/host';
import { findHost } from '../host';

let found: Host | undefined;

/** Finds the host. It is the first thing that the page does. */
export async function initHost(): Promise<void> {
  found = await findHost();
}

/** The world outside the page: Electron's main process, or the browser. */
export function host(): Host {
  if (!found) throw new Error('The page has not found its host.');
  return found;
}
