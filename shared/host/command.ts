import * as v from 'valibot';
import { gameIdSchema } from '../catalog';
import { levelSchema, seedSchema } from '../engine/setup';
import { openedFileSchema } from '../files/opened-file';
import type { Message } from '../text/messages';
import { isMessage } from '../text/translator';

const PLAIN_COMMANDS = [
  'lobby',
  'highscores',
  'settings',
  'how-to-play',
  'about',
  'jump-to-level',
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

/** The type of a command that needs nothing more. */
export type PlainCommand = (typeof PLAIN_COMMANDS)[number];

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
  v.object({ type: v.literal('editor'), game: gameIdSchema }),
  v.object({ type: v.literal('notice'), message: v.custom<Message>(isMessage) }),
]);

/** What the menu, the command line or the system asks of the renderer. */
export type Command = v.InferOutput<typeof commandSchema>;
