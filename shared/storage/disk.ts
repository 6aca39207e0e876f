import type { Command } from '../host/command';

/** A folder of text files. A call that fails throws an error for players. */
export interface Disk {
  /** Something that changes whenever a file does; `undefined` if there is no such file. */
  stamp(file: string): Promise<string | undefined>;
  /** A file's text; `undefined` if there is no such file. One past `maxBytes` fails unread. */
  read(file: string, maxBytes: number): Promise<string | undefined>;
  /** Replaces a file, whole or not at all. */
  write(file: string, text: string): Promise<void>;
  /** Adds to the end of a file, or starts it. A crash may leave only the first part of the text. */
  append(file: string, text: string): Promise<void>;
  /** Keeps a file's contents under another name, so that it can be written over. */
  setAside(file: string, newName: string): Promise<void>;
  /** Deletes a file, if it exists. */
  remove(file: string): Promise<void>;
  /** The names of all files. */
  list(): Promise<string[]>;
}

/** What saved files need of the host that keeps them. */
export interface StorageBackend {
  disk: Disk;
  /** The room that the dated backups may take together, in bytes. */
  backupBytes: number;
  /** Tells the page something. */
  send(command: Command): void;
  /** Runs a task once, after a wait. */
  after(delayMs: number, task: () => void): void;
  now(): Date;
}
