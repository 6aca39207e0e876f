import * as v from 'valibot';
import { MEGABYTE } from '../files/size-limit';
import type { Format } from './format';

const draftSchema = v.object({
  /** The editor's unsaved work; absent when there is none. */
  work: v.optional(v.object({ fileName: v.string(), text: v.string() })),
});

/** What the level editor has not saved to a file yet. */
export type Draft = v.InferOutput<typeof draftSchema>;

/** `draft.json`. */
export const draftFormat: Format<Draft> = {
  version: 1,
  maxBytes: 8 * MEGABYTE,
  schema: draftSchema,
  empty: {},
};
