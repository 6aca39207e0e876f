import type { Message } from '../text/messages';

/** A folder of text files. A call that fails throws an error for players. */
export interface Disk {
  /** A file's text; `undefined` if there is no such file. One past `maxBytes` fails unread. */
  read(file: string, maxBytes: number): Promise<string | undefined>;
  /** Replaces a file, whole or not at all. */
  write(file: string, text: string): Promise<void>;
  /** Gives a file another name, if it still exists. */
  rename(file: string, newName: string): Promise<void>;
}

/** What saved files need of the host that keeps them. */
export interface StorageBackend {
  disk: Disk;
  /** Tells the player something. */
  notify(message: Message): void;
  /** Runs a task once, after a wait. */
  after(delayMs: number, task: () => void): void;
  /** The present moment, in ISO 8601. */
  now(): string;
}
