import * as v from 'valibot';
import { gameIdSchema } from './catalog';
import { levelSchema, seedSchema } from './engine/setup';

/** Parses an {@link OpenedFile}. */
const openedFileSchema = v.object({ name: v.string(), bytes: v.instance(Uint8Array) });

/** A file that the player chose: its name, never its path, and its contents. */
export type OpenedFile = { name: string; bytes: Uint8Array<ArrayBuffer> };

const PLAIN_COMMANDS = [
  'lobby',
  'highscores',
  'settings',
  'how-to-play',
  'about',
  'jump-to-level',
  'editor',
  'restart',
  'toggle-pause',
  'toggle-mute',
  // Pauses if a game is in play: the window lost the focus, or the machine is going to sleep.
  'pause',
  // Asks the player for a level set or a replay.
  'open',
  'save-replay',
  'export-highscores',
  'import-highscores',
  // Another tab of the browser changed the saved files.
  'reload-saved',
] as const;

/** Parses a {@link Command}. */
export const commandSchema = v.variant('type', [
  v.object({ type: v.picklist(PLAIN_COMMANDS) }),
  // With a level or a seed, this is a practice run.
  v.object({
    type: v.literal('play'),
    game: gameIdSchema,
    mode: v.optional(v.string()),
    level: v.optional(levelSchema),
    seed: v.optional(seedSchema),
  }),
  // A level set or a replay; `level` and `seed` apply to a level set.
  v.object({
    type: v.literal('file'),
    file: openedFileSchema,
    level: v.optional(levelSchema),
    seed: v.optional(seedSchema),
  }),
  // One sentence for the player.
  v.object({ type: v.literal('notice'), text: v.string() }),
]);

/** What the menu, the command line or the system asks of the renderer. */
export type Command = v.InferOutput<typeof commandSchema>;
