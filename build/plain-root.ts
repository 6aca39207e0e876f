import { mkdtempSync, rmdirSync, symlinkSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A path to `folder` that Vite can use: it takes a `#` or `?` for the end of a path, so it gets a link. */
export function plainRoot(folder: string): string {
  if (!/[#?]/.test(folder)) return folder;
  const holder = mkdtempSync(join(tmpdir(), 'popcade-'));
  const link = join(holder, 'project');
  symlinkSync(folder, link, 'junction');
  process.once('exit', () => {
    unlinkSync(link);
    rmdirSync(holder);
  });
  return link;
}
