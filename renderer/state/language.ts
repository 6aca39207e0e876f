import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { loadCatalogue } from '#shared/text/catalogues';
import { dateLocaleFor, languageFor, type Language, type LanguageWishes } from '#shared/text/languages';
import { createTranslator, type Translator } from '#shared/text/translator';

/** The language in use, and the ways to change it. */
export interface LanguageState {
  /** Whatever uses it in a component or a computed signal is done again when the language changes. */
  text: Translator;
  /** The language that the command line or Settings asks for; `undefined` to follow the system. */
  asked: ReadonlySignal<Language | undefined>;
  /** Overrides Settings and the system or, with `undefined`, stops doing so. */
  force(language: Language | undefined): void;
  /** Takes what Settings says now; `undefined` for the system's. */
  choose(language: Language | undefined): void;
  /** Settles once the latest of those is in use, with its font. */
  whenShown(): Promise<void>;
}

/** Loads the language that is wished for. `loadFont` gives the function that puts a language's font to use. */
export async function openLanguage(
  first: LanguageWishes,
  loadFont: (language: Language) => Promise<() => void>,
): Promise<LanguageState> {
  const wishes = signal(first);
  const wanted = computed(() => languageFor(wishes.value));
  const translatorFor = async (language: Language): Promise<Translator> =>
    createTranslator(language, await loadCatalogue(language), dateLocaleFor(language, first.system));

  const firstLanguage = wanted.peek();
  // The start goes on while the font loads.
  let showing = loadFont(firstLanguage).then((applyFont) => {
    if (firstLanguage === wanted.peek()) applyFont();
  });
  const current = signal(await translatorFor(firstLanguage));

  async function show(language: Language): Promise<void> {
    const [text, applyFont] = await Promise.all([translatorFor(language), loadFont(language)]);
    if (language !== wanted.peek()) return;
    applyFont();
    current.value = text;
  }

  function wish(change: Partial<LanguageWishes>): void {
    const before = wanted.peek();
    wishes.value = { ...wishes.peek(), ...change };
    if (wanted.peek() !== before) showing = show(wanted.peek());
  }

  return {
    text: {
      get language() {
        return current.value.language;
      },
      get dateLocale() {
        return current.value.dateLocale;
      },
      t: (message) => current.value.t(message),
      parts: (message, mark) => current.value.parts(message, mark),
      number: (value, decimals) => current.value.number(value, decimals),
      date: (day, style) => current.value.date(day, style),
    },
    asked: computed(() => wishes.value.forced ?? wishes.value.chosen),
    force: (forced) => wish({ forced }),
    choose: (chosen) => wish({ chosen }),
    whenShown: () => showing,
  };
}
