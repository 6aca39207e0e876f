import { gameOf } from '#shared/catalog';
import type { Point } from '#shared/engine/geometry';
import type { Input } from '#shared/engine/input';
import type { Run } from '#shared/engine/run';
import type { Hands, Presentation } from '../games/presentation';
import type { Press } from './bindings';
import { createCrosshairControls } from './crosshair';
import { createLauncherControls } from './launcher';

/** Something that a mouse, a pen or a finger did, in the field's logical pixels. */
export interface Pointing extends Point {
  type: 'enter' | 'move' | 'down' | 'up' | 'secondary' | 'leave';
  isTouch: boolean;
}

/** Turns what the devices do into a game's inputs. */
export interface Controls {
  press(press: Press): void;
  point(pointing: Pointing): void;
  /** Steers with whatever is held, for some real seconds. */
  update(seconds: number): void;
  /** The last chance to send an input for the coming tick. */
  beforeTick?(): void;
  /** Whether the fire key or the button has been down for longer than a click. */
  isHolding?(): boolean;
  /** Forgets a press in progress, because play was interrupted. */
  release(): void;
}

/** The controls that suit a game. They move `hands` at once, and pass inputs for the rules to `send`. */
export function createControls(
  { launchers }: Presentation,
  run: Run,
  hands: Hands,
  send: (input: Input) => void,
): Controls {
  if (launchers) return createLauncherControls(launchers, run, hands, send);
  return createCrosshairControls(gameOf(run.setup.game).field, hands, send);
}
