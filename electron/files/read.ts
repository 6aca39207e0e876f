import { readFile, stat } from 'node:fs/promises';
import { MEGABYTE } from '#shared/saved/fields';
import { messageOf } from '#shared/text';

const REASONS = new Map([
  ['ENOENT', 'there is no such file'],
  ['ENOTDIR', 'its folder does not exist'],
  ['EISDIR', 'it is a folder'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
  ['EACCES', 'the system denies access'],
  ['EPERM', 'the system denies access'],
  ['EBUSY', 'another program is using it'],
]);

/** The code of a system error, as `ENOENT`; empty for any other error. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a file operation failed, as a clause for players. */
export function reasonOf(error: unknown): string {
  return REASONS.get(codeOf(error)) ?? messageOf(error);
}

/** Throws unless this is an ordinary file within the limit: a device or a pipe might never end. */
export function checkReadable(stats: { isFile(): boolean; size: number }, maxBytes: number): void {
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > maxBytes) throw new Error(`it is larger than ${maxBytes / MEGABYTE} MB`);
}

/** A file's contents. One past `maxBytes` fails unread. */
export async function readLimited(path: string, maxBytes: number): Promise<Uint8Array<ArrayBuffer>> {
  checkReadable(await stat(path), maxBytes);
  return new Uint8Array(await readFile(path));
}
