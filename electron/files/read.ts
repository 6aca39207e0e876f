import { readFile, stat } from 'node:fs/promises';
import { checkSize } from '#shared/files/size-limit';
import { causeOf, MessageError } from '#shared/text/errors';
import type { Message, PlainMessageId } from '#shared/text/messages';

const CAUSES = new Map<string, PlainMessageId>([
  ['ENOENT', 'cause.no-file'],
  ['ENOTDIR', 'cause.no-folder'],
  ['EISDIR', 'cause.is-folder'],
  ['ENOSPC', 'cause.disk-full'],
  ['EDQUOT', 'cause.disk-full'],
  ['EROFS', 'cause.read-only'],
  ['EACCES', 'cause.denied'],
  ['EPERM', 'cause.denied'],
  ['EBUSY', 'cause.busy'],
]);

/** The code of a system error, as `ENOENT`; empty for any other error. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a file operation failed, for players. */
export function fileCauseOf(error: unknown): Message {
  const id = CAUSES.get(codeOf(error));
  return id ? { id } : causeOf(error);
}

/** Throws unless this is an ordinary file within the limit: a device or a pipe might never end. */
export function checkReadable(stats: { isFile(): boolean; size: number }, maxBytes: number): void {
  if (!stats.isFile()) throw new MessageError({ id: 'cause.not-a-file' });
  checkSize(stats.size, maxBytes);
}

/** A file's contents. One past `maxBytes` fails unread. */
export async function readLimited(path: string, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  checkReadable(await stat(path), maxBytes);
  return new Uint8Array(await readFile(path));
}
