import { basename } from 'node:path';
import type { OpenedFile } from '#shared/command';
import { MAX_OPENED_BYTES } from '#shared/host';
import { readLimited, reasonOf } from './read';

/** Reads a file that the player chose; `undefined` after telling them why it cannot be read. */
export async function readOpenedFile(
  path: string,
  notify: (text: string) => void,
): Promise<OpenedFile | undefined> {
  const name = basename(path);
  try {
    return { name, bytes: await readLimited(path, MAX_OPENED_BYTES) };
  } catch (error) {
    notify(`${name} cannot be opened: ${reasonOf(error)}.`);
    return undefined;
  }
}
