import * as v from 'valibot';
import type { Format } from '#shared/saved/format';
import type { StorageBackend } from '#shared/storage/disk';
import { SavedFile } from '#shared/storage/saved-file';

const lengthSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

const windowSchema = v.object({
  /** The content's size; absent until the player has chosen one. */
  size: v.optional(v.object({ width: lengthSchema, height: lengthSchema })),
  maximized: v.optional(v.boolean(), false),
  /** Since version 2. */
  fullScreen: v.optional(v.boolean(), false),
});

/** What the player has done to the window. */
export type WindowChoice = v.InferOutput<typeof windowSchema>;

/** The format of `window.json`. */
export const windowFormat: Format<WindowChoice> = {
  version: 2,
  schemas: { 1: windowSchema, 2: windowSchema },
};

/** The choice of a player who has made none. */
export const NO_CHOICE: WindowChoice = { maximized: false, fullScreen: false };

/** `window.json`. It is apart from the household, so that the window opens before that has been read. */
export interface WindowFile {
  lastChoice: WindowChoice;
  /** Writes a choice, or else the last one again if the file lacks it. A refusal is not worth a question. */
  save(choice?: WindowChoice): Promise<void>;
}

/** Reads `window.json`. */
export async function openWindowFile(storage: StorageBackend): Promise<WindowFile> {
  const file = new SavedFile(storage, 'window', windowFormat);
  await file.refresh();
  let latest = file.copies.at(-1);
  let queue = Promise.resolve();

  async function write(): Promise<void> {
    await file.refresh();
    const isWritten = !file.needsRepair && JSON.stringify(file.copies.at(-1)) === JSON.stringify(latest);
    if (!isWritten && !file.obstacle) await file.write(latest ?? NO_CHOICE);
  }

  return {
    lastChoice: latest ?? NO_CHOICE,
    save(choice) {
      latest = choice ?? latest;
      return (queue = queue.then(write).catch(() => undefined));
    },
  };
}
