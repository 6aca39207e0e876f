import type { OpenedFile } from '#shared/command';
import { MAX_OPENED_BYTES, TOO_LARGE_TO_OPEN } from '#shared/host';
import { messageOf } from '#shared/text';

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

/** Asks the player for a file; `undefined` if none was chosen, or after telling them why it cannot be read. */
export async function uploadFile(notify: (text: string) => void): Promise<OpenedFile | undefined> {
  const file = await chooseFile();
  if (!file) return undefined;
  try {
    if (file.size > MAX_OPENED_BYTES) throw new Error(TOO_LARGE_TO_OPEN);
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch (error) {
    notify(`${file.name} cannot be opened: ${messageOf(error)}.`);
    return undefined;
  }
}

/** Hands a text to the browser as a download. */
export function downloadFile(name: string, text: string): void {
  // As plain text, a name without an extension would be given one.
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_START_MS);
}
