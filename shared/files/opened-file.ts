import * as v from 'valibot';

/** Parses an {@link OpenedFile}. */
export const openedFileSchema = v.object({ name: v.string(), bytes: v.instance(Uint8Array) });

/** A file that the player chose: its name, never its path, and its contents. */
export type OpenedFile = v.InferOutput<typeof openedFileSchema>;
