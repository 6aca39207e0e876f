import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Game } from '#shared/catalog';
import type { Mode } from '#shared/engine/game';
import type { Entry } from '#shared/saved/entries';
import type { Export } from '#shared/saved/export-file';
import type { TableKey } from '#shared/saved/fields';
import type { Player } from '#shared/saved/players';
import type { Controls } from '../input/controls';
import type { Editor } from '../play/editor';
import type { LineUp } from '../play/line-up';
import type { GamePresentation } from '../play/presentation';
import type { ReplaySession } from '../play/replay-session';
import type { Session } from '../play/session';
import { Loading } from '../state/loading';
import type { Confirmation } from '../state/notices';
import type { LoadedMode } from './load-game';

/** What fills the window. */
export type Screen =
  | { name: 'lobby' }
  | { name: 'welcome' | 'map'; game: Game; mode: Mode; presentations: GamePresentation }
  | ({
      name: 'line-up';
      presentations: GamePresentation;
      first: LineUp;
      onPlay: (lineUp: LineUp) => void;
    } & LoadedMode)
  | ({ name: 'daily'; day?: string } & LoadedMode)
  | ({ name: 'play'; session: Session } & LoadedMode)
  | ({ name: 'watch'; session: ReplaySession; returnTo: ReturnPoint } & LoadedMode)
  | { name: 'shelf'; game: Game; presentations: GamePresentation; setId?: string }
  | { name: 'editor'; game: Game; editor: Editor };

/** What lies over the screen until it is closed. */
export type Dialog =
  | { name: 'settings' | 'levels' | 'how-to-play' | 'about' | 'players' | 'goals' }
  | { name: 'player'; player?: Player; onAdded?: (player: Player) => void }
  | { name: 'import'; fileName: string; file: Export }
  | { name: 'rename-entry'; entry: Entry }
  | { name: 'gamepad'; padName: string }
  | { name: 'backups'; days: readonly string[] }
  | { name: 'highscores'; table?: TableKey }
  | { name: 'keyboard'; text: string; onChange: (text: string) => void }
  | ({ name: 'confirm' } & Confirmation);

/** A screen with its dialogs, to come back to. */
interface ReturnPoint {
  screen: Screen;
  dialogs: readonly Dialog[];
}

/** Where the player is in the arcade, and the ways to move. */
export interface Navigation {
  screen: ReadonlySignal<Screen>;
  /** The open dialogs, the topmost last. */
  dialogs: ReadonlySignal<readonly Dialog[]>;
  /** The game that the screen belongs to. */
  game: ReadonlySignal<Game | undefined>;
  /** The mode that the screen belongs to. */
  mode: ReadonlySignal<Mode | undefined>;
  /** The run or the replay that is on the screen. */
  session: ReadonlySignal<Session | ReplaySession | undefined>;
  /** Whether a childproof mode is in play. */
  isGuarded: ReadonlySignal<boolean>;
  loading: Loading;
  /** The controls of the run on the screen, while it is in play. */
  activeControls: () => Controls | undefined;
  /**
   * Prepares a screen and then shows it, unless the player has asked for another in the meantime. A dialog that
   * was opened in that time stays open, and a pause applies to the new screen.
   */
  showWhenReady: <T>(preparing: Promise<T>, toScreen: (prepared: T) => Screen) => Promise<void>;
  /** Forgets the screen that is being prepared, if there is one. */
  cancelLoading: () => void;
  showLobby: () => void;
  /** Opens a dialog in place of any others, and pauses what is behind it. */
  openDialog: (dialog: Dialog) => void;
  /** Opens a dialog on top of the others. */
  stackDialog: (dialog: Dialog) => void;
  /** Closes the topmost dialog. */
  closeDialog: () => void;
  /** Pauses whatever is in play, which also saves a run. */
  pause: () => void;
  /** The player has turned to something else: play pauses, or if it is guarded stands still with no card. */
  loseFocus: () => void;
  /** Play that has stood still goes on. */
  regainFocus: () => void;
  /** Pauses or resumes, unless a dialog is in the way. */
  togglePause: () => void;
  /** What Esc does: one step out of wherever the player is. */
  goBack: () => void;
}

function isAtLastCard({ phase, endingTimer }: Session): boolean {
  return phase.peek() === 'over' && !endingTimer.ending.peek();
}

/** Navigation that starts in the lobby. */
export function createNavigation(): Navigation {
  const screen = signal<Screen>({ name: 'lobby' });
  const dialogs = signal<readonly Dialog[]>([]);
  const session = computed(() => ('session' in screen.value ? screen.value.session : undefined));
  const played = computed(() => (screen.value.name === 'play' ? screen.value.session : undefined));
  const isGuarded = computed(() => played.value?.isGuarded.value ?? false);
  const loading = new Loading();
  let latestRequest = 0;
  let pauses = 0;

  function pause(): void {
    pauses++;
    session.peek()?.pause();
  }

  function setStill(isStill: boolean): void {
    const current = played.peek();
    if (current) current.isStill.value = isStill;
  }

  const showLobby = (): void => show({ name: 'lobby' });

  function show(next: Screen, nextDialogs: readonly Dialog[] = []): void {
    latestRequest++;
    batch(() => {
      pause();
      screen.value = next;
      dialogs.value = nextDialogs;
    });
  }

  function closeDialog(): void {
    dialogs.value = dialogs.peek().slice(0, -1);
  }

  return {
    screen,
    dialogs,
    session,
    isGuarded,
    loading,
    game: computed(() => ('game' in screen.value ? screen.value.game : undefined)),
    mode: computed(() => ('mode' in screen.value ? screen.value.mode : undefined)),
    pause,
    loseFocus: () => (isGuarded.peek() ? setStill(true) : pause()),
    regainFocus: () => setStill(false),
    cancelLoading() {
      latestRequest++;
    },
    showLobby,
    closeDialog,
    activeControls() {
      const current = played.peek();
      return current?.isInPlay.peek() ? current.controls : undefined;
    },
    async showWhenReady(preparing, toScreen) {
      const request = ++latestRequest;
      pause();
      const before = { dialogs: dialogs.peek(), pauses };
      const prepared = await loading.track(preparing);
      if (request !== latestRequest) return;
      const opened = dialogs.peek().filter((dialog) => !before.dialogs.includes(dialog));
      const isPaused = pauses > before.pauses || opened.length > 0;
      batch(() => {
        show(toScreen(prepared), opened);
        if (isPaused) pause();
      });
    },
    openDialog(dialog) {
      batch(() => {
        pause();
        dialogs.value = [dialog];
      });
    },
    stackDialog(dialog) {
      dialogs.value = [...dialogs.peek(), dialog];
    },
    togglePause() {
      if (dialogs.peek().length === 0) session.peek()?.togglePause();
    },
    goBack() {
      const current = screen.peek();
      if (dialogs.peek().length > 0) {
        closeDialog();
        return;
      }
      latestRequest++;
      if (current.name === 'play' && !isAtLastCard(current.session)) current.session.togglePause();
      else if (current.name === 'play') (current.session.context.origin?.go ?? showLobby)();
      else if (current.name === 'watch') show(current.returnTo.screen, current.returnTo.dialogs);
      else if (current.name === 'map' || current.name === 'line-up') show({ ...current, name: 'welcome' });
      else if (current.name === 'shelf' && current.setId) show({ ...current, setId: undefined });
      else if (current.name !== 'lobby') showLobby();
    },
  };
}
