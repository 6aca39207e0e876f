import type { OpenedFile } from '#shared/files/opened-file';
import { checkSize, MAX_FILE_BYTES } from '#shared/files/size-limit';
import { causeOf } from '#shared/text/errors';
import type { Message } from '#shared/text/messages';

/** A browser needs the address only until the download has begun. */
const DOWNLOAD_START_MS = 60_000;

function chooseFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve(input.files?.[0]));
    input.addEventListener('cancel', () => resolve(undefined));
    input.click();
  });
}

/** Reads a file that was chosen or dropped; `undefined` after telling the player why it cannot be read. */
export async function readBrowserFile(
  file: File,
  notify: (message: Message) => void,
): Promise<OpenedFile | undefined> {
  try {
    checkSize(file.size, MAX_FILE_BYTES);
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (error) {
    // A dropped folder fails as a file that has gone does.
    const cause: Message = error instanceof DOMException ? { id: 'cause.unreadable' } : causeOf(error);
    notify({ id: 'file.cannot-open', file: file.name, cause });
    return undefined;
  }
}

/** Asks the player for a file, and reads it if one was chosen. */
export async function uploadFile(notify: (message: Message) => void): Promise<OpenedFile | undefined> {
  const file = await chooseFile();
  return file && readBrowserFile(file, notify);
}

/** Downloads a text as a file. */
export function downloadFile(name: string, text: string): void {
  // As plain text, a name without an extension would be given one.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
