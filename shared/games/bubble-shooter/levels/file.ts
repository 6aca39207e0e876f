// A player's file as the arcade opens it, and what they are told of it.
import { decodeText } from '../../../files/decode';
import type { OpenedFile } from '../../../files/opened-file';
import { MEGABYTE } from '../../../files/size-limit';
import type { Message } from '../../../text/messages';
import { MAX_SET_BYTES } from './level';
import { readLevelSet, spotOf, whyUnplayable, type Reading } from './read';
import type { Remark } from './rows';

/** Why a file beyond {@link MAX_SET_BYTES} is refused. */
export const TOO_LARGE: Message = { id: 'level-file.too-large', megabytes: MAX_SET_BYTES / MEGABYTE };

/** A remark in one line for players: `file:line:column: cause`. */
export function remarkIn(file: string, remark: Remark): Message {
  return { id: 'level-file.problem-at', file, ...spotOf(remark) };
}

/** What a player's file holds, or else why it is no level set. */
export function openLevelFile({ name, bytes }: OpenedFile): Reading | { error: Message } {
  if (bytes.length > MAX_SET_BYTES)
    return { error: { id: 'level-file.problem', file: name, cause: TOO_LARGE } };
  const reading = readLevelSet(decodeText(bytes));
  if ('cause' in reading) return { error: remarkIn(name, reading) };
  const why = reading.hasRows ? undefined : whyUnplayable(reading);
  return why ? { error: remarkIn(name, why) } : reading;
}

/** One message for all of a file's warnings. */
export function warningOf(file: string, warnings: readonly Remark[]): Message | undefined {
  const [first, ...more] = warnings;
  if (!first || more.length === 0) return first && remarkIn(file, first);
  return { id: 'level-file.more-warnings', first: remarkIn(file, first), count: more.length };
}

/** Names the levels that are left out of play, with the fault of the first. */
export function leftOutOf(file: string, { set, faults }: Reading): Message | undefined {
  const [first] = faults;
  if (!first) return undefined;
  const { level } = first;
  const title = set.levels[level - 1]?.name;
  const which: Message = title ? { id: 'level-file.named-level', level, title } : { id: 'card.level', level };
  return { id: 'level-file.left-out', which, others: faults.length - 1, cause: remarkIn(file, first) };
}

/** The name under which a set is written. One that came from a spreadsheet is no longer one. */
export function savedNameOf(name: string): string {
  return name.replace(/\.(csv|tsv|tab)$/i, '.txt');
}
