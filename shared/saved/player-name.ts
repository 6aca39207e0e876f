/** A player's name until it is changed. */
export const DEFAULT_NAME = 'Player';

/** The longest name, in characters as people count them: a flag or a family emoji is one. */
export const MAX_NAME_LENGTH = 16;

/** Room for the longest emoji, but not for a tower of accents. */
const MAX_CODE_UNITS = MAX_NAME_LENGTH * 32;

/** The characters of a text, as people count them. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
}

/** As much of a text as fits in a name. */
export function clipName(text: string): string {
  return charactersOf(text.slice(0, MAX_CODE_UNITS)).slice(0, MAX_NAME_LENGTH).join('');
}

/** A name as it is saved: on one line, clipped, and never empty. */
export function cleanName(text: string): string {
  return clipName(text.replace(/[\p{Cc}\s]+/gu, ' ').trim()).trim() || DEFAULT_NAME;
}
