import type { Signal } from '@preact/signals';
import type { Host } from '#shared/host/host';
import type { Sound } from '../audio';
import type { Devices } from '../input/devices';
import type { Gamepads } from '../input/gamepad';
import type { Editor } from '../play/editor';
import type { RunStore } from '../play/run-store';
import type { StageProvider } from '../stage/stage-provider';
import type { LanguageState } from '../state/language';
import type { Notices } from '../state/notices';
import type { SavedData } from '../state/saved-data';
import { requiredContext } from '../widgets/context';
import type { Navigation } from './navigation';

/** The arcade's stores and its ways to the outside. `main.tsx` makes them, and every action is handed them. */
export interface Services {
  host: Host;
  saved: SavedData;
  language: LanguageState;
  runs: RunStore;
  notices: Notices;
  navigation: Navigation;
  devices: Devices;
  gamepads: Gamepads;
  sound: Sound;
  stages: StageProvider;
  isFullScreen: Signal<boolean>;
  /** The editors that have been opened, with their work, by player and game. */
  editors: Map<string, Editor>;
}

/** Provides the {@link Services} to screens and dialogs. */
export const [ServicesContext, useServices] = requiredContext<Services>();
