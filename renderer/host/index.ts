import * as v from 'valibot';
import { parseJson } from '#shared/files/decode';
import type { Bridge, Host } from '#shared/host/host';
import type { Household } from '#shared/saved/household';
import type { LanguageWishes } from '#shared/text/languages';
import type { Translate } from '#shared/text/translator';

declare global {
  interface Window {
    /** The bridge that Electron's preload puts there. */
    popcadeHost?: Bridge;
  }
}

/** The main process has checked every row already. */
const loadedSchema = v.custom<Household>((json) => typeof json === 'object');

/** The languages that the command line, Settings and the system ask for. */
export async function findLanguageWishes(): Promise<LanguageWishes> {
  return window.popcadeHost?.languageWishes() ?? (await import('./browser-start')).browserWishes();
}

/** Electron's host, or else the browser's, which uses `root` while another tab has the saved data. */
export async function findHost(root: HTMLElement, t: Translate): Promise<Host> {
  const bridge = window.popcadeHost;
  if (!bridge) return (await import('./browser-host')).createBrowserHost(root, t);
  return { ...bridge, load: async () => v.parse(loadedSchema, parseJson(await bridge.load())) };
}
