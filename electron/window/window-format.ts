import * as v from 'valibot';
import { MEGABYTE } from '#shared/files/size-limit';
import type { Format } from '#shared/saved/format';

const lengthSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

const windowSchema = v.object({
  /** The content's size; absent until the player has chosen one. */
  size: v.optional(v.object({ width: lengthSchema, height: lengthSchema })),
  maximized: v.optional(v.boolean(), false),
});

/** What the player has done to the window. */
export type WindowChoice = v.InferOutput<typeof windowSchema>;

/** `window.json`. */
export const windowFormat: Format<WindowChoice> = {
  version: 1,
  maxBytes: MEGABYTE,
  schema: windowSchema,
  empty: { maximized: false },
};
