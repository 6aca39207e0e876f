import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** What stands in a decoded text for a byte that was not valid. */
export const BAD_CHARACTER = '\ufffd';

/** Turns a file's bytes into text: by its byte order mark, else as UTF-8. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The value that a JSON text stands for; `undefined` if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
