import { utf8fromStringLoose } from '@exodus/bytes/utf8.js';
import { MessageError } from '../text/errors';

/** Bytes in a megabyte, as the stated limits count them. */
export const MEGABYTE = 1024 * 1024;

/** A larger file is refused unread, whether it is saved data or is opened. A kind of file may have a tighter limit. */
export const MAX_FILE_BYTES = 64 * MEGABYTE;

/** Throws an error for players if a file of this size is past its limit. */
export function checkSize(bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) throw new MessageError({ id: 'cause.too-large', megabytes: maxBytes / MEGABYTE });
}

/** The size of a text in UTF-8, in bytes. */
export function byteLength(text: string): number {
  return utf8fromStringLoose(text).length;
}
