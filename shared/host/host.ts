import * as v from 'valibot';
import type { OpenedFile } from '../files/opened-file';
import type { Command } from './command';
import type { DocumentName, Documents } from '../saved/documents';

const MAX_FIELD_PX = 4096;
const sideSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_FIELD_PX));

/** Parses a {@link FileKind}. */
export const fileKindSchema = v.picklist(['playable', 'levels', 'replay', 'highscores']);

/** What a file dialog is for; `playable` is a level set or a replay. */
export type FileKind = v.InferOutput<typeof fileKindSchema>;

/** Parses a {@link Status}. */
export const statusSchema = v.object({
  /** The field that is shown, to which the window fits itself. */
  field: v.optional(v.object({ width: sideSchema, height: sideSchema })),
  /** Whether there is a run or replay to pause, restart and save, and if so whether it is paused. */
  play: v.picklist(['none', 'running', 'paused']),
  muted: v.boolean(),
});

/** What the window and its menu need to know of the renderer. */
export type Status = v.InferOutput<typeof statusSchema>;

/** All that the renderer can ask of the world outside it. Electron and the browser each have one. */
export interface Host {
  /** Reads a saved file. It never fails: trouble gives the best data there is, and a `notice` command. */
  load<Name extends DocumentName>(name: Name): Promise<Documents[Name]>;
  /** Writes a saved file. If the disk refuses, the host sends a `notice` and keeps trying. */
  save<Name extends DocumentName>(name: Name, data: Documents[Name]): Promise<void>;
  /** Asks the player for a file; `undefined` if none was chosen, or after a `notice` of why it cannot be read. */
  openFile(kind: FileKind): Promise<OpenedFile | undefined>;
  /** Asks the player where to write a text; the file's name, or `undefined` as for {@link Host.openFile}. */
  saveFile(kind: FileKind, suggestedName: string, text: string): Promise<string | undefined>;
  setStatus(status: Status): void;
  /** Adds an unexpected error to the log. */
  logError(details: string): void;
  /**
   * Starts the flow of commands; earlier ones are held until now. `beforeClose` runs before the window
   * goes, and whatever it passes to {@link Host.save} before it returns is written.
   */
  connect(onCommand: (command: Command) => void, beforeClose: () => void): void;
}
