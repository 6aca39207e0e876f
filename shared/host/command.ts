import type { GameId } from '../catalog';
import type { OpenedFile } from '../files/opened-file';
import type { Language } from '../text/languages';
import type { Message } from '../text/messages';
import type { RendererName } from './renderers';

/** The type of a command that needs nothing more. */
export type PlainCommand =
  | 'lobby'
  | 'highscores'
  | 'goals'
  | 'settings'
  | 'how-to-play'
  | 'about'
  | 'jump-to-level'
  | 'restart'
  | 'toggle-pause'
  | 'toggle-mute'
  // Pauses if a game is in play: the window lost the focus, or the machine is going to sleep.
  | 'pause'
  // The window has the focus again.
  | 'focused'
  // Asks the player for a level set, a replay or an export.
  | 'open'
  | 'save-replay'
  | 'export-highscores'
  | 'import-highscores'
  | 'restore-backup'
  | 'players'
  | 'add-player'
  | 'edit-player'
  | 'remove-player'
  // Something else has changed the saved files.
  | 'reload-saved';

/** What the menu, the command line or the system asks of the renderer. */
export type Command =
  | { type: PlainCommand }
  // With a level or a seed, this is a practice run.
  | { type: 'play'; game: GameId; mode?: string; level?: number; seed?: number }
  // A level set, a replay or an export; `level` and `seed` apply to a level set.
  | { type: 'file'; file: OpenedFile; level?: number; seed?: number }
  | { type: 'editor' | 'shelf'; game: GameId }
  | { type: 'switch-player'; id: string }
  // Switches to the player of this name, who is added if need be.
  | { type: 'player-named'; name: string }
  | { type: 'use-renderer'; name: RendererName }
  | { type: 'use-language'; language: Language }
  // The window has entered or left full screen.
  | { type: 'full-screen'; isOn: boolean }
  | { type: 'notice'; message: Message }
  // Why the disk lacks some of the saved data; with no cause, it has it all again.
  | { type: 'unsaved'; cause?: Message };
