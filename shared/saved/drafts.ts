import * as v from 'valibot';
import { gameIdSchema } from '../catalog';
import { changedSchema, idSchema } from './rows';

/** Parses the work in a {@link Draft}. */
export const workSchema = v.strictObject({
  fileName: v.string(),
  text: v.string(),
  /** The set on the shelf that it began as. */
  setId: v.optional(idSchema),
});

/** Parses a {@link Draft}. */
export const draftSchema = v.strictObject({
  id: idSchema,
  player: idSchema,
  game: gameIdSchema,
  changed: changedSchema,
  /** Absent once it has been saved or discarded. */
  work: v.optional(workSchema),
});

/** What a player has made in a game's editor, and not saved yet. */
export type Draft = v.InferOutput<typeof draftSchema>;
