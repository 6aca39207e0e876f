import type { Language } from './languages';
import type { Catalogue } from './translator';

/** The files that are named by a language's code, as `de` or `pt-BR`. */
const LOADERS = import.meta.glob<Catalogue>('../../assets/text/{??,???,*-*}.json', {
  import: 'default',
});

/** Loads one language's messages, and no other's. */
export function loadCatalogue(language: Language): Promise<Catalogue> {
  const load = LOADERS[`../../assets/text/${language}.json`];
  if (!load) throw new Error(`assets/text has no ${language}.json.`);
  return load();
}
