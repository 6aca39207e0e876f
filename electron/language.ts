import { app } from 'electron';
import { readChosenLanguage } from '#shared/storage/chosen-language';
import { loadCatalogue } from '#shared/text/catalogues';
import { languageFor, type Language, type LanguageWishes } from '#shared/text/languages';
import { createTranslator, type Translate, type Translator } from '#shared/text/translator';
import { folderDisk } from './files/folder-disk';

/** The language of the menu and the dialogs. It is the page's, once that has one. */
export interface MainLanguage {
  t: Translate;
  /** Changes to a language, and gives the one in use by then. */
  use(language: Language): Promise<Language>;
}

/** What the command line, Settings and the system ask for now. */
export async function readWishes(forced: Language | undefined): Promise<LanguageWishes> {
  const chosen = await readChosenLanguage(folderDisk(app.getPath('userData')));
  return { forced, chosen, system: app.getPreferredSystemLanguages() };
}

async function loadTranslator(language: Language): Promise<Translator> {
  return createTranslator(language, await loadCatalogue(language));
}

/** Loads the language that the app starts in. */
export async function openLanguage(forced: Language | undefined): Promise<MainLanguage> {
  let text = await loadTranslator(languageFor(await readWishes(forced)));
  let wanted = text.language;
  return {
    t: (message) => text.t(message),
    async use(language) {
      wanted = language;
      const loaded = language === text.language ? text : await loadTranslator(language);
      if (language === wanted) text = loaded;
      return text.language;
    },
  };
}
