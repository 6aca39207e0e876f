import type { Host } from '#shared/host/host';
import type { Translate } from '#shared/text/translator';

declare global {
  interface Window {
    /** The bridge that Electron's preload puts there. */
    popcadeHost?: Host;
  }
}

/** Electron's host, or else the browser's. */
export async function findHost(t: Translate): Promise<Host> {
  return window.popcadeHost ?? (await import('./browser-host')).createBrowserHost(t);
}
