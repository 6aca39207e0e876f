import type { Point } from '#shared/engine/geometry';
import type { Press } from './bindings';

/** Something that a mouse, a pen or a finger did, in the field's logical pixels. */
export interface Pointing extends Point {
  type: 'enter' | 'move' | 'down' | 'up' | 'secondary' | 'leave';
  isTouch: boolean;
  /** Tells one finger from another. */
  id: number;
  /** Whether the finger, or any button, is down. */
  isPressed: boolean;
}

/** Turns what the devices do into a game's inputs. Each mode makes its own. */
export interface Controls<Aim = unknown> {
  press(press: Press): void;
  /** Takes a key or a button that has no action in the game, while the run is guarded. */
  pressOther?(): void;
  point(pointing: Pointing): void;
  /** Whether they follow every finger. Otherwise a second one only taps. */
  followsEveryFinger?: boolean;
  /** Steers with whatever is held, for some real seconds. */
  update(seconds: number): void;
  /** Where the players aim now, for the view to draw at once. */
  aim(): Aim | undefined;
  /** The last chance to send an input for the coming tick. */
  beforeTick?(): void;
  /** Whether the player is speeding the game up now. */
  isFastForwarding?(): boolean;
  /** Forgets a press in progress, because play was interrupted. */
  release(): void;
}

/** What the devices work. */
export interface DeviceTarget {
  /** The controls of the game in play. Without them, the devices work the cards and dialogs. */
  activeControls: () => Controls | undefined;
  goBack: () => void;
  pause: () => void;
  loseFocus: () => void;
  regainFocus: () => void;
  togglePause: () => void;
  /** Plays a level again that has just ended. */
  retry: () => void;
}
