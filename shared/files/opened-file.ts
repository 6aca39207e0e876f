/** A file that the player chose: its name, never its path, and its contents. */
export interface OpenedFile {
  name: string;
  bytes: Uint8Array;
}
