import type { ReadonlySignal } from '@preact/signals';
import type { TickClock } from '#shared/engine/clock';
import type { Input } from '#shared/engine/input';
import type { EndingTimer } from './ending';

/** The game moves; it has stopped at a card while its effects die down; or all stands still. */
export type Motion = 'running' | 'stopped' | 'paused';

/** Whatever can be drawn, frame by frame: a player's session, a replay, or a bot's preview in the lobby. */
export interface FrameSource {
  readonly state: unknown;
  readonly clock: TickClock;
  readonly motion: ReadonlySignal<Motion>;
  /** Changes whenever the state has changed between frames; `jumped` if the effects no longer fit it. */
  readonly change?: ReadonlySignal<{ jumped: boolean }>;
  /** Present if its end is shown before anything else happens. */
  readonly endingTimer?: EndingTimer;
  readonly isAudible: boolean;
  /** What has happened since the last frame. Drawing empties it. */
  readonly events: unknown[];
  /** The inputs to draw in this frame. Drawing empties it. */
  readonly shownInputs: Input[];
  /** Where the people who play it aim now. */
  aim?(): unknown;
  /** Moves a running game on by some real seconds, and returns the game seconds that they stood for. */
  advance(seconds: number): number;
  /** Stops until the player resumes. */
  pause(): void;
}
