import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';

/** Files by name; an object is written as JSON. */
export type Files = Record<string, string | Uint8Array | object>;

/** What one of {@link Files} holds. */
export function contentsOf(file: Files[string]) {
  return typeof file === 'string' || file instanceof Uint8Array ? file : JSON.stringify(file);
}

/** Writes files into a folder. */
export function writeFiles(folder: string, files: Files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of Object.entries(files)) writeFileSync(join(folder, name), contentsOf(file));
}

/** A folder with these files, which goes when the test ends. */
export function tempFolder(files: Files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'popcade-'));
  // The helper processes of an app that was just ended may still add a file.
  onTestFinished(() => vi.waitFor(() => rmSync(folder, { recursive: true, force: true }), 10_000));
  writeFiles(folder, files);
  return folder;
}

/** Options for `spawn` that leave root, which ignores permissions and cannot have Chromium's sandbox. */
export const AS_ORDINARY_USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
