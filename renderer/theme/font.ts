import '@fontsource-variable/fredoka';
import { fontPath, type FontPart } from '#shared/text/fonts';
import { LANGUAGE_ENTRIES, LANGUAGES, type Language } from '#shared/text/languages';
import { ARCADE_FONT, FONT_FAMILY, LANGUAGE_FONT } from './tokens';

function faceOf(family: string, language: Language, part: FontPart, weight = '100 900'): FontFace {
  return new FontFace(family, `url(${fontPath(language, part)})`, { weight });
}

function facesOf(language: Language): FontFace[] {
  const { font } = LANGUAGE_ENTRIES[language];
  if (!font?.bold) return font ? [faceOf(LANGUAGE_FONT, language, 'regular')] : [];
  return [
    faceOf(LANGUAGE_FONT, language, 'regular', '100 500'),
    faceOf(LANGUAGE_FONT, language, 'bold', '600 900'),
  ];
}

/** Loads the faces of a language, which a canvas does not wait for. The function puts them in place of the last one's. */
export async function loadFont(language: Language): Promise<() => void> {
  const faces = facesOf(language);
  await Promise.all([document.fonts.load(`1em ${ARCADE_FONT}`), ...faces.map((face) => face.load())]);
  return () => {
    for (const face of document.fonts) if (face.family === LANGUAGE_FONT) document.fonts.delete(face);
    for (const face of faces) document.fonts.add(face);
    document.documentElement.lang = language;
  };
}

const nameFamilyOf = (language: Language): string => `name-${language}`;

/** Lets each language's name be drawn while another is in use. Those few letters are loaded when they are shown. */
export function addNameFonts(): void {
  for (const language of LANGUAGES.filter((code) => LANGUAGE_ENTRIES[code].font))
    document.fonts.add(faceOf(nameFamilyOf(language), language, 'name'));
}

/** The `font-family` for a language's own name. */
export function nameFontOf(language: Language): string {
  return LANGUAGE_ENTRIES[language].font ? `${nameFamilyOf(language)}, ${FONT_FAMILY}` : ARCADE_FONT;
}
