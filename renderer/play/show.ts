import type { ReadonlySignal } from '@preact/signals';
import type { TickClock } from '#shared/engine/clock';
import type { Input } from '#shared/engine/input';
import type { Setup } from '#shared/engine/setup';
import type { Hands, Presentation } from '../games/presentation';

/** The game moves; it has stopped at a card while its effects die down; or all stands still. */
export type Motion = 'running' | 'stopped' | 'paused';

/** Whatever can be put on the stage: a player's session, a replay, or a bot's preview in the lobby. */
export interface Show {
  readonly presentation: Presentation;
  readonly setup: Setup;
  readonly state: unknown;
  readonly clock: TickClock;
  readonly motion: ReadonlySignal<Motion>;
  /** Changes whenever the state has changed between frames; `jumped` if the effects no longer fit it. */
  readonly change?: ReadonlySignal<{ jumped: boolean }>;
  readonly hands: Hands;
  readonly isAudible: boolean;
  /** What has happened since the last frame. The projector empties it. */
  readonly events: unknown[];
  /** The inputs to draw in this frame. The projector empties it. */
  readonly shownInputs: Input[];
  /** Moves a running game on by some real seconds, and returns the game seconds that they stood for. */
  advance(seconds: number): number;
  /** Stops until the player resumes. */
  pause(): void;
}

/** Hands that point nowhere. */
export function idleHands(): Hands {
  return { pointer: undefined, isCrosshair: false, aims: [undefined, undefined] };
}
