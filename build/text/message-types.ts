import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { format } from 'prettier';
import { TAGS } from '#shared/text/translator';
import { prettier } from '../../package.json';

const HEAD = `// Written by \`npm run text\` from assets/text/en.json. Change that file, not this one.
import type english from '../../assets/text/en.json';

/** The key of a message in the catalogue. */
export type MessageId = keyof typeof english | LevelNameId;

/** The key of a built-in level's name, which is made from the name in its file. */
export type LevelNameId = \`level-name.\${string}\`;

/** The key of a message that takes no values. */
export type PlainMessageId = Exclude<MessageId, MessageWithValues<never>['id']>;

/** Something to tell the player: a key with its values. \`Part\` is what else than text may fill a gap. */
export type Message<Part = never> = { id: PlainMessageId } | MessageWithValues<Part>;

/** A string is shown as it is, a message is translated, and an array becomes a list. */
type Text<Part> = string | Part | Message | readonly (string | Message)[];

type MessageWithValues<Part> =`;

/** The name and the TypeScript type of each value that these parts of a message take. */
function valuesOf(elements: readonly MessageFormatElement[]): [string, string][] {
  return elements.flatMap((element): [string, string][] => {
    switch (element.type) {
      case TYPE.literal:
      case TYPE.pound:
        return [];
      case TYPE.argument:
        return [[element.value, 'Text<Part>']];
      case TYPE.tag:
        if (!TAGS.some((tag) => tag === element.value)) throw new Error(`<${element.value}> is no known tag`);
        return valuesOf(element.children);
      case TYPE.plural:
      case TYPE.select: {
        const inside = Object.values(element.options).flatMap((option) => valuesOf(option.value));
        return [...inside, [element.value, element.type === TYPE.select ? 'string' : 'number']];
      }
      default:
        return [[element.value, 'number']];
    }
  });
}

/** The values that a message takes, as the fields of a type. */
function fieldsOf(id: string, message: string): string {
  try {
    const values = new Map(valuesOf(parse(message)));
    const taken = ['id', ...TAGS].find((name) => values.has(name));
    if (taken) throw new Error(`{${taken}} cannot name a value`);
    return [...values]
      .map(([name, type]) => `${name}: ${type}`)
      .sort()
      .join('; ');
  } catch (error) {
    throw new Error(`The message "${id}" is not valid: ${String(error)}`, { cause: error });
  }
}

/** The source of `shared/text/messages.ts` for a catalogue. Throws on a message that is not valid ICU. */
export function printMessageTypes(catalogue: Record<string, string>): Promise<string> {
  // Messages with the same values share a type, so that code can choose among them.
  const idsByFields = new Map<string, string[]>();
  for (const [id, message] of Object.entries(catalogue)) {
    const fields = fieldsOf(id, message);
    if (fields) idsByFields.set(fields, [...(idsByFields.get(fields) ?? []), `'${id}'`]);
  }
  const members = [...idsByFields].map(([fields, ids]) => `| { id: ${ids.join(' | ')}; ${fields} }`);
  return format(`${HEAD} ${members.join(' ')};`, { ...prettier, parser: 'typescript' });
}
