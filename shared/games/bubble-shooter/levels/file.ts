import { decodeText } from '../../../files/decode';
import type { OpenedFile } from '../../../files/opened-file';
import type { Message } from '../../../text/messages';
import { MAX_SET_BYTES, type LevelSet } from './level';
import { readLevelSet, TOO_LARGE } from './read';

/** The levels in a player's file with one message for all its warnings, or else its error. */
export function openLevelFile({
  name,
  bytes,
}: OpenedFile): { set: LevelSet; warning?: Message } | { error: Message } {
  if (bytes.length > MAX_SET_BYTES)
    return { error: { id: 'level-file.problem', file: name, cause: TOO_LARGE } };
  const reading = readLevelSet(decodeText(bytes), name);
  if (!reading.ok) return { error: reading.error.message };
  const [first, ...more] = reading.warnings;
  if (!first || more.length === 0) return { set: reading.set, warning: first?.message };
  return {
    set: reading.set,
    warning: { id: 'level-file.more-warnings', first: first.message, count: more.length },
  };
}
