import { batch, computed, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Game } from '#shared/catalog';
import type { TableKey } from '#shared/saved/highscores';
import type { Presentation } from '../games/presentation';
import type { Session } from '../play/session';
import type { ReplaySession } from '../play/replay-session';

/** What fills the window. */
export type Screen =
  | { name: 'lobby' }
  | { name: 'welcome' | 'map'; game: Game; presentation: Presentation; mode: string }
  | { name: 'play'; game: Game; session: Session }
  | { name: 'watch'; game: Game; replay: ReplaySession; returnTo: Place }
  | { name: 'editor'; Editor: ComponentType };

/** What lies over the screen until it is closed. */
export type Dialog =
  | { name: 'settings' | 'levels' | 'how-to-play' | 'about' }
  | { name: 'highscores'; table?: TableKey }
  | { name: 'keyboard'; text: string; onChange: (text: string) => void }
  | ({ name: 'confirm' } & Confirmation);

/** A question before something is lost. */
export interface Confirmation {
  heading: string;
  question: string;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm: () => void;
}

/** A screen with its dialogs, to come back to. */
export interface Place {
  screen: Screen;
  dialogs: readonly Dialog[];
}

/** The current screen. Only this module changes it. */
export const screen = signal<Screen>({ name: 'lobby' });

/** The open dialogs, the topmost last. */
export const dialogs = signal<readonly Dialog[]>([]);

/** The game that the screen belongs to. */
export const currentGame = computed(() => ('game' in screen.value ? screen.value.game : undefined));

/** The run or the replay that is on the screen. */
export const onStage = computed(() => {
  const current = screen.value;
  if (current.name === 'play') return current.session;
  return current.name === 'watch' ? current.replay : undefined;
});

let latestRequest = 0;

/** Leaves the screen, keeping any run on it, and shows another. */
function showScreen(next: Screen, nextDialogs: readonly Dialog[] = []): void {
  latestRequest++;
  batch(() => {
    onStage.peek()?.pause();
    screen.value = next;
    dialogs.value = nextDialogs;
  });
}

/** Prepares a screen and then shows it, unless the player has asked for another in the meantime. */
export async function showWhenReady<T>(
  preparing: Promise<T>,
  toScreen: (prepared: T) => Screen,
): Promise<void> {
  const request = ++latestRequest;
  onStage.peek()?.pause();
  const prepared = await preparing;
  if (request === latestRequest) showScreen(toScreen(prepared));
}

/** Goes to the lobby. */
export function showLobby(): void {
  showScreen({ name: 'lobby' });
}

/** Opens a dialog in place of any others, and pauses what is behind it. */
export function openDialog(dialog: Dialog): void {
  batch(() => {
    onStage.peek()?.pause();
    dialogs.value = [dialog];
  });
}

/** Opens a dialog on top of the others. */
export function stackDialog(dialog: Dialog): void {
  dialogs.value = [...dialogs.peek(), dialog];
}

/** Closes the topmost dialog. */
export function closeDialog(): void {
  dialogs.value = dialogs.peek().slice(0, -1);
}

/** Pauses or resumes, unless a dialog is in the way. */
export function togglePause(): void {
  if (dialogs.peek().length === 0) onStage.peek()?.togglePause();
}

/** What Esc does: one step out of wherever the player is. */
export function goBack(): void {
  latestRequest++;
  const current = screen.peek();
  if (dialogs.peek().length > 0) closeDialog();
  else if (current.name === 'play' && current.session.phase.peek() !== 'over') current.session.togglePause();
  else if (current.name === 'play') (current.session.context.origin?.go ?? showLobby)();
  else if (current.name === 'watch') showScreen(current.returnTo.screen, current.returnTo.dialogs);
  else if (current.name === 'map') showScreen({ ...current, name: 'welcome' });
  else if (current.name !== 'lobby') showLobby();
}
