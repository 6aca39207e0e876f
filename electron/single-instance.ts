import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow } from 'electron';
import * as v from 'valibot';
import { gameIdSchema } from '#shared/catalog';
import type { Start } from '#shared/host/command-line';
import { RENDERERS } from '#shared/host/renderers';
import { levelSchema, seedSchema } from '#shared/engine/setup';
import { parseJson } from '#shared/files/decode';
import { languageSchema } from '#shared/text/languages';

const handOverSchema = v.pipe(
  v.object({ start: v.string() }),
  v.transform(({ start }) => parseJson(start)),
  v.object({
    game: v.optional(gameIdSchema),
    mode: v.optional(v.string()),
    level: v.optional(levelSchema),
    seed: v.optional(seedSchema),
    player: v.optional(v.string()),
    language: v.optional(languageSchema),
    renderer: v.optional(v.picklist(RENDERERS)),
    files: v.array(v.string()),
  }),
);

function canWriteTo(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}.tmp`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(probe, '');
    rmSync(probe);
    return true;
  } catch {
    return false;
  }
}

function bringForward(): void {
  for (const window of BrowserWindow.getAllWindows()) {
    if (window.isMinimized()) window.restore();
    window.show();
  }
}

/** Whether this process is to open a window. If not, the one that has it was handed `start`. */
export function becomeOnlyInstance(start: Start, onLaterStart: (start: Start) => void): boolean {
  app.on('second-instance', (_event, _argv, _cwd, handOver) => {
    bringForward();
    const later = v.safeParse(handOverSchema, handOver);
    if (later.success) onLaterStart(later.output);
  });
  // macOS starts no second process for a double click.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    bringForward();
    onLaterStart({ files: [file] });
  });
  // The lock is a file, so a folder that takes none refuses it too.
  return (
    app.requestSingleInstanceLock({ start: JSON.stringify(start) }) || !canWriteTo(app.getPath('userData'))
  );
}
