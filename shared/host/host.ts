import * as v from 'valibot';
import type { OpenedFile } from '../files/opened-file';
import type { Command } from './command';
import { nameSchema } from '../saved/fields';
import type { Change, Household } from '../saved/household';
import { idSchema } from '../saved/rows';
import { languageSchema, type LanguageWishes } from '../text/languages';
import type { Message } from '../text/messages';

const MAX_FIELD_PX = 4096;
const sideSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_FIELD_PX));

/** Parses a {@link FileKind}. */
export const fileKindSchema = v.picklist(['playable', 'levels', 'replay', 'highscores']);

/** What a file dialog is for; `playable` is a level set, a replay or an export. */
export type FileKind = v.InferOutput<typeof fileKindSchema>;

/** Parses a {@link Status}. */
export const statusSchema = v.object({
  /** The field that is shown, to which the window fits itself. */
  field: v.optional(v.object({ width: sideSchema, height: sideSchema })),
  /** Whether there is a run or replay to pause, restart and save, and if so whether it is paused. */
  play: v.picklist(['none', 'running', 'paused']),
  /** Whether a run or a replay moves now, so that the screen must stay on. */
  isMoving: v.boolean(),
  /** Whether a childproof mode is in play, so that the menu must open nothing. */
  isGuarded: v.boolean(),
  muted: v.boolean(),
  language: languageSchema,
  players: v.array(v.object({ id: idSchema, name: nameSchema, isPlaying: v.boolean() })),
});

/** What the window and its menu need to know of the renderer. */
export type Status = v.InferOutput<typeof statusSchema>;

/** A file that the player has asked to write. */
export interface SavedAs {
  name: string;
  /** False for a download: a page never learns whether the browser has kept it. */
  isWritten: boolean;
}

/** What to tell the player of it. */
export function savedMessage({ name, isWritten }: SavedAs): Message {
  return { id: isWritten ? 'file.saved' : 'file.downloading', file: name };
}

/** The {@link Host} as Electron's preload exposes it. */
export interface Bridge extends Omit<Host, 'load'> {
  /** The bridge copies thousands of rows ten times as fast as JSON. */
  load(): Promise<string>;
  /** Asked before all else: a host needs words of its own. */
  languageWishes(): Promise<LanguageWishes>;
}

/** All that the renderer can ask of the world outside it. Electron and the browser each have one. */
export interface Host {
  /** All saved data. It never fails: trouble gives the best data there is, and a `notice` command. */
  load(): Promise<Household>;
  /** Whether a change is on the disk. If the disk refuses, the host sends `unsaved` and keeps trying. */
  save(change: Change): Promise<boolean>;
  /** The days that have a dated backup, the latest first. */
  listBackups(): Promise<string[]>;
  /** The text of a day's backup; `undefined` if it has gone, or after a `notice` of why it cannot be read. */
  readBackup(day: string): Promise<string | undefined>;
  /** Asks the player for a file; `undefined` if none was chosen, or after a `notice` of why it cannot be read. */
  openFile(kind: FileKind): Promise<OpenedFile | undefined>;
  /** Asks the player where to write a text; `undefined` as for {@link Host.openFile}. */
  saveFile(kind: FileKind, suggestedName: string, text: string): Promise<SavedAs | undefined>;
  /** Puts a short line on the clipboard. Nothing can read it. */
  copyText(text: string): Promise<void>;
  setStatus(status: Status): void;
  /** The host answers with a `full-screen` command. */
  toggleFullScreen(): void;
  /** Saves, and ends the app. A browser's tab cannot. */
  quit?: () => void;
  /** Adds an unexpected error to the log. */
  logError(details: string): void;
  /**
   * Starts the flow of commands; earlier ones are held until now. `beforeClose` runs before the window
   * goes, and whatever it passes to {@link Host.save} before it returns is written.
   */
  connect(onCommand: (command: Command) => void, beforeClose: () => void): void;
}
