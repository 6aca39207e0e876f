import type { Message } from '../text/messages';
import type { Translate } from '../text/translator';

/** A player's name until it is changed. */
// eslint-disable-next-line no-restricted-syntax -- it is saved so in every language, and translated where it is shown
export const DEFAULT_NAME = 'Player';

/** The longest name, in characters as people count them: a flag or a family emoji is one. */
export const MAX_NAME_LENGTH = 16;

/** Room for the longest emoji, but not for a tower of accents. */
const MAX_CODE_UNITS = MAX_NAME_LENGTH * 32;

/** Control characters, line breaks, and the overrides that would turn a table's row round. */
const BLANKS = /[\p{Cc}\s\u202a-\u202e\u2066-\u2069]+/gu;
const HALF_CHARACTERS = /\p{Surrogate}/gu;
const VISIBLE = /[^\p{Default_Ignorable_Code_Point}\s]/u;

/** The characters of a text, as people count them. */
export function charactersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), (part) => part.segment);
}

/** As much of a text as fits in a name. */
export function clipName(text: string): string {
  const head = text.slice(0, MAX_CODE_UNITS).replace(HALF_CHARACTERS, '');
  // Telling characters apart is slow, and thousands of names are read at the start.
  if (head.length <= MAX_NAME_LENGTH) return head;
  return charactersOf(head).slice(0, MAX_NAME_LENGTH).join('');
}

/** A name as it is saved: on one line, clipped, and never blank. */
export function cleanName(text: string): string {
  return nameIn(text) ?? DEFAULT_NAME;
}

/** The name that a typed text gives; `undefined` if nothing of it can be seen. */
export function nameIn(text: string): string | undefined {
  const name = clipName(text.replace(HALF_CHARACTERS, '').replace(BLANKS, ' ').trim()).trim();
  return VISIBLE.test(name) ? name : undefined;
}

/** A name as the value of a message. */
export function shownName(name: string | Message): string | Message {
  return name === DEFAULT_NAME ? { id: 'players.unnamed' } : name;
}

/** A name as the player reads it. */
export function nameText(t: Translate, name: string | Message): string {
  const shown = shownName(name);
  return typeof shown === 'string' ? shown : t(shown);
}

/** The name to save for a text in a field, which {@link nameText} may have put there. */
export function typedName(t: Translate, text: string): string | undefined {
  const name = nameIn(text);
  return name === t('players.unnamed') ? DEFAULT_NAME : name;
}
