import { IntlMessageFormat } from 'intl-messageformat';
import { dateWriter, type WriteDate } from './dates';
import type { Language } from './languages';
import type { Message, PlainMessageId } from './messages';

/** The markup that a message may hold, as in `Score <strong>{value}</strong>`. */
export const TAGS = ['strong', 'muted', 'kbd', 'name', 'spoken'] as const;

/** One of {@link TAGS}. */
export type Tag = (typeof TAGS)[number];

/** Turns a message, or the id of one that has no values, into plain text. */
export type Translate = (message: Message | PlainMessageId) => string;

/** A language's messages, by id. `npm run check` sees to it that none is missing. */
export type Catalogue = Readonly<Record<string, string>>;

/** Words, figures and dates in one language. */
export interface Translator {
  readonly language: Language;
  /** The language, with the region whose dates and weeks it has. */
  readonly dateLocale: string;
  t: Translate;
  /** A message in pieces: its text, its values that are not text, and what `mark` makes of its markup. */
  parts<Part>(message: Message<Part>, mark: (tag: Tag, inside: (string | Part)[]) => Part): (string | Part)[];
  /** A number with its digits grouped, and with exactly so many decimals. */
  number(value: number, decimals?: number): string;
  date: WriteDate;
}

/** The characters that begin a value, a tag or a quotation in a message. */
const SYNTAX = /[{<']/;

type Value<Part> = string | number | Part | Message | readonly (string | Message)[];

function isList(value: unknown): value is readonly (string | Message)[] {
  return Array.isArray(value);
}

/** No other value of a message has an id. */
function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && 'id' in value;
}

/** The translator for a language's catalogue. */
export function createTranslator(
  language: Language,
  catalogue: Catalogue,
  dateLocale: string = language,
): Translator {
  const formats = new Map<string, IntlMessageFormat>();
  const numberFormats: Intl.NumberFormat[] = [];

  function fillIn<Part>(value: Value<Part>): string | number | Part {
    if (!isList(value)) return isMessage(value) ? t(value) : value;
    const items = value.map((item) => (typeof item === 'string' ? item : t(item)));
    return new Intl.ListFormat(language, { style: 'narrow' }).format(items);
  }

  function parts<Part>(
    { id, ...values }: Message<Part>,
    mark: (tag: Tag, inside: (string | Part)[]) => Part,
  ): (string | Part)[] {
    const source = catalogue[id];
    if (source === undefined) throw new Error(`The catalogue of ${language} has no "${id}".`);
    // Most messages are plain, and the first use of `Intl` would hold up the start.
    if (!SYNTAX.test(source)) return [source];
    const format = formats.get(id) ?? new IntlMessageFormat(source, language);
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
    numberFormats[decimals] ??= new Intl.NumberFormat(language, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    return numberFormats[decimals].format(value);
  }

  return { language, dateLocale, t, parts, number, date: dateWriter(dateLocale) };
}
