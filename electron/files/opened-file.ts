import { basename } from 'node:path';
import type { OpenedFile } from '#shared/files/opened-file';
import { MAX_FILE_BYTES } from '#shared/files/size-limit';
import type { Message } from '#shared/text/messages';
import { readLimited, fileCauseOf } from './read';

/** Reads a file that the player chose; `undefined` after telling them why it cannot be read. */
export async function readOpenedFile(
  path: string,
  notify: (message: Message) => void,
): Promise<OpenedFile | undefined> {
  const name = basename(path);
  try {
    return { name, bytes: await readLimited(path, MAX_FILE_BYTES) };
  } catch (error) {
    notify({ id: 'file.cannot-open', file: name, cause: fileCauseOf(error) });
    return undefined;
  }
}
