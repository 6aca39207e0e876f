import {
  parse,
  TYPE,
  type MessageFormatElement,
  type PluralElement,
} from '@formatjs/icu-messageformat-parser';

/** The command line speaks English, and no window shows this. */
const ENGLISH_ONLY = ['cli.help'];

/** Enough to reach every plural form that a count needs. The form for whole millions may be left to `other`. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

/** Every part of a message, however deep. */
function partsOf(elements: readonly MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return [element, ...partsOf(element.children)];
    if (element.type !== TYPE.plural && element.type !== TYPE.select) return [element];
    return [element, ...Object.values(element.options).flatMap((option) => partsOf(option.value))];
  });
}

function showsCount(plural: PluralElement, form: string): boolean {
  const parts = partsOf(plural.options[form]?.value ?? []);
  return parts.some(
    (part) => part.type === TYPE.pound || (part.type === TYPE.number && part.value === plural.value),
  );
}

/** What a translation must keep of one part of a message, as a translator would write it. */
function placeholdersOf(part: MessageFormatElement): string[] {
  switch (part.type) {
    case TYPE.literal:
    case TYPE.pound:
      return [];
    case TYPE.tag:
      return [`<${part.value}>`];
    case TYPE.select:
      return Object.keys(part.options).map((option) => `{${part.value}, select, ${option}}`);
    case TYPE.plural: {
      const isShown = Object.keys(part.options).some((form) => showsCount(part, form));
      return [isShown ? `{${part.value}, number}` : `{${part.value}, plural}`];
    }
    case TYPE.number: {
      const style =
        typeof part.style === 'string' ? part.style : part.style?.tokens.map(({ stem }) => `::${stem}`);
      return [`{${[part.value, 'number', style ?? []].flat().join(', ')}}`];
    }
    default:
      return [`{${part.value}}`];
  }
}

function placeholderFaults(english: MessageFormatElement[], translated: MessageFormatElement[]): string[] {
  // A number that is shown may be given plural forms, or lose them, as a language needs.
  const kept = (parts: MessageFormatElement[]): string[] => {
    const all = [...new Set(parts.flatMap(placeholdersOf))];
    return all.filter(
      (each) => !(each.endsWith('plural}') && all.includes(each.replace(/plural}$/, 'number}'))),
    );
  };
  const [wanted, found] = [kept(english), kept(translated)];
  return [
    ...wanted.filter((each) => !found.includes(each)).map((each) => `It lacks ${each}.`),
    ...found.filter((each) => !wanted.includes(each)).map((each) => `English has no ${each}.`),
  ];
}

function pluralFaults(plural: PluralElement, english: PluralElement[], rules: Intl.PluralRules): string[] {
  const forms = Object.keys(plural.options);
  const englishForms = english.flatMap(({ options }) => Object.keys(options));
  const isWord = (form: string): boolean => !form.startsWith('=') && form !== 'other';
  const known: string[] = rules.resolvedOptions().pluralCategories;
  const counts = COUNTS.filter((count) => !forms.includes(`=${count}`));
  // `=1 {Bronze} =2 {Silver}` only chooses, and counts nothing.
  const isCounted = [...forms, ...englishForms].some(isWord);
  const needed = new Set([
    ...englishForms.filter((form) => form.startsWith('=')),
    ...(isCounted ? counts.map((count) => rules.select(count)) : []),
  ]);
  const hidesCount = (form: string): boolean =>
    showsCount(plural, 'other') &&
    !showsCount(plural, form) &&
    counts.some((count) => count > 1 && rules.select(count) === form);
  return [
    ...[...needed].filter((form) => !forms.includes(form)).map((form) => `lacks the form "${form}"`),
    ...forms
      .filter((form) => isWord(form) && !known.includes(form))
      .map((form) => `has the form "${form}", which this language lacks`),
    ...forms.filter(hidesCount).map((form) => `must show its number in "${form}", which is not for 1 alone`),
  ].map((fault) => `{${plural.value}, plural} ${fault}.`);
}

function messageFaults(english: string, translated: string, rules: Intl.PluralRules): string[] {
  if (translated.trim() === '') return ['It is empty.'];
  try {
    const [wanted, found] = [partsOf(parse(english)), partsOf(parse(translated))];
    const plurals = (parts: MessageFormatElement[]): PluralElement[] =>
      parts.filter((part) => part.type === TYPE.plural);
    const formFaults = plurals(found).flatMap((plural) =>
      pluralFaults(
        plural,
        plurals(wanted).filter(({ value }) => value === plural.value),
        rules,
      ),
    );
    return [...placeholderFaults(wanted, found), ...formFaults];
  } catch (error) {
    return [`It is not a valid ICU message: ${String(error)}`];
  }
}

/** The keys that one file lacks of the English one, and those that only it has. */
export function keyFaults(english: object, translated: object): string[] {
  const wanted = Object.keys(english).filter((key) => !ENGLISH_ONLY.includes(key));
  return [
    ...wanted.filter((key) => !Object.hasOwn(translated, key)).map((key) => `"${key}" is missing.`),
    ...Object.keys(translated)
      .filter((key) => !Object.hasOwn(english, key))
      .map((key) => `"${key}" is unused: English has no such key.`),
  ];
}

/** What is wrong with a language's catalogue: its keys, its placeholders and its plural forms. */
export function translationFaults(
  language: string,
  english: Record<string, string>,
  translated: Record<string, string>,
): string[] {
  const rules = new Intl.PluralRules(language);
  const inMessages = Object.entries(translated).flatMap(([id, message]) => {
    const source = english[id];
    return source === undefined
      ? []
      : messageFaults(source, message, rules).map((fault) => `"${id}": ${fault}`);
  });
  return [...keyFaults(english, translated), ...inMessages];
}
