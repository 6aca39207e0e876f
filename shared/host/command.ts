import * as v from 'valibot';
import { gameIdSchema } from '../catalog';
import { levelSchema, seedSchema } from '../engine/setup';
import { openedFileSchema } from '../files/opened-file';
import type { Message } from '../text/messages';
import { isMessage } from '../text/translator';
import { RENDERERS } from './renderers';

const PLAIN_COMMANDS = [
  'lobby',
  'highscores',
  'goals',
  'settings',
  'how-to-play',
  'about',
  'jump-to-level',
  'restart',
  'toggle-pause',
  'toggle-mute',
  // Pauses if a game is in play: the window lost the focus, or the machine is going to sleep.
  'pause',
  // The window has the focus again.
  'focused',
  // Asks the player for a level set, a replay or an export.
  'open',
  'save-replay',
  'export-highscores',
  'import-highscores',
  'restore-backup',
  'players',
  'add-player',
  'edit-player',
  'remove-player',
  // Something else has changed the saved files.
  'reload-saved',
] as const;

/** The type of a command that needs nothing more. */
export type PlainCommand = (typeof PLAIN_COMMANDS)[number];

const messageSchema = v.custom<Message>(isMessage);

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
  // A level set, a replay or an export; `level` and `seed` apply to a level set.
  v.object({
    type: v.literal('file'),
    file: openedFileSchema,
    level: v.optional(levelSchema),
    seed: v.optional(seedSchema),
  }),
  v.object({ type: v.picklist(['editor', 'shelf']), game: gameIdSchema }),
  v.object({ type: v.literal('switch-player'), id: v.string() }),
  // Switches to the player of this name, who is added if need be.
  v.object({ type: v.literal('player-named'), name: v.string() }),
  v.object({ type: v.literal('use-renderer'), name: v.picklist(RENDERERS) }),
  // The window has entered or left full screen.
  v.object({ type: v.literal('full-screen'), isOn: v.boolean() }),
  v.object({ type: v.literal('notice'), message: messageSchema }),
  // Why the disk lacks some of the saved data; with no cause, it has it all again.
  v.object({ type: v.literal('unsaved'), cause: v.optional(messageSchema) }),
]);

/** What the menu, the command line or the system asks of the renderer. */
export type Command = v.InferOutput<typeof commandSchema>;
