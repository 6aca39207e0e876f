import * as v from 'valibot';
import { gameIdSchema } from './catalog';
import type { Command, OpenedFile } from './command';
import type { DocumentName, Documents } from './saved/documents';
import { MEGABYTE } from './saved/fields';

/** A larger file is refused unread, however it is opened. */
export const MAX_OPENED_BYTES = 16 * MEGABYTE;

/** Why a file past {@link MAX_OPENED_BYTES} does not open. */
export const TOO_LARGE_TO_OPEN = `it is larger than ${MAX_OPENED_BYTES / MEGABYTE} MB`;

/** Parses a {@link FileKind}. */
export const fileKindSchema = v.picklist(['playable', 'levels', 'replay', 'highscores']);

/** What a file dialog is for; `playable` is a level set or a replay. */
export type FileKind = v.InferOutput<typeof fileKindSchema>;

/** Parses a {@link Status}. */
export const statusSchema = v.object({
  /** The game whose field is shown, to which the window fits itself. */
  game: v.optional(gameIdSchema),
  /** Whether there is a run or replay to pause and restart, and if so whether it is paused. */
  play: v.picklist(['none', 'running', 'paused']),
  muted: v.boolean(),
  /** Whether there is a replay to save. */
  hasReplay: v.boolean(),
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
