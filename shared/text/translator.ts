import { IntlMessageFormat } from 'intl-messageformat';
import english from '../../assets/text/en.json';
import type { Message, MessageId, PlainMessageId } from './messages';

/** The markup that a message may hold, as in `Score <strong>{value}</strong>`. */
export const TAGS = ['strong', 'muted', 'kbd', 'name', 'spoken'] as const;

/** One of {@link TAGS}. */
export type Tag = (typeof TAGS)[number];

/** Turns a message, or the id of one that has no values, into plain text. */
export type Translate = (message: Message | PlainMessageId) => string;

/** Words and figures in one language. */
export interface Translator {
  t: Translate;
  /** A message in pieces: its text, its values that are not text, and what `mark` makes of its markup. */
  parts<Part>(message: Message<Part>, mark: (tag: Tag, inside: (string | Part)[]) => Part): (string | Part)[];
  /** A number with its digits grouped, and with exactly so many decimals. */
  number(value: number, decimals?: number): string;
}

/** The characters that begin a value, a tag or a quotation in a message. */
const SYNTAX = /[{<']/;

type Value<Part> = string | number | Part | Message | readonly (string | Message)[];

function isList(value: unknown): value is readonly (string | Message)[] {
  return Array.isArray(value);
}

/** Whether a value names a message of the catalogue. */
export function isMessage(value: unknown): value is Message {
  return (
    typeof value === 'object' && value !== null && 'id' in value && Object.hasOwn(english, String(value.id))
  );
}

/** The translator for a catalogue, which is the English one unless another is given. */
export function createTranslator(locale = 'en', catalogue: Record<MessageId, string> = english): Translator {
  const formats = new Map<MessageId, IntlMessageFormat>();
  const numberFormats: Intl.NumberFormat[] = [];

  function fillIn<Part>(value: Value<Part>): string | number | Part {
    if (!isList(value)) return isMessage(value) ? t(value) : value;
    const items = value.map((item) => (typeof item === 'string' ? item : t(item)));
    return new Intl.ListFormat(locale, { type: 'unit', style: 'short' }).format(items);
  }

  function parts<Part>(
    { id, ...values }: Message<Part>,
    mark: (tag: Tag, inside: (string | Part)[]) => Part,
  ): (string | Part)[] {
    // Most messages are plain, and the first use of `Intl` would hold up the start.
    if (!SYNTAX.test(catalogue[id])) return [catalogue[id]];
    const format = formats.get(id) ?? new IntlMessageFormat(catalogue[id], locale);
    formats.set(id, format);
    const filled: Record<string, string | number | Part | ((inside: (string | Part)[]) => Part)> = {};
    for (const tag of TAGS) filled[tag] = (inside) => mark(tag, inside);
    for (const [name, value] of Object.entries<Value<Part>>(values)) filled[name] = fillIn(value);
    return format.formatToParts<Part>(filled).map((part) => part.value);
  }

  function t(message: Message | PlainMessageId): string {
    return parts<string>(typeof message === 'string' ? { id: message } : message, (_tag, inside) =>
      inside.join(''),
    ).join('');
  }

  function number(value: number, decimals = 0): string {
    numberFormats[decimals] ??= new Intl.NumberFormat(locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    return numberFormats[decimals].format(value);
  }

  return { t, parts, number };
}
