// Each rival's habit. A taste is in bubbles knocked down, and outweighs a small gain but not a lost round.
import { toTicks } from '../../../../engine/time';
import { depthOf } from '../../board/grid';
import type { Habit } from '../../bot/skill';

/** A hoarder gives in when its board is this many rows deep. */
const HOARD_ROWS = 8;

/** The fewest bubbles that a hoarder thinks worth knocking down. */
const HOARD_FALL = 7;

const SALVO_SHOTS = 3;

/** Fires as nearly straight up as it can. */
export const FIRES_STRAIGHT: Habit = { taste: ({ angle }) => -Math.abs(angle) / 25 };

/** Swings its launcher from wall to wall before each shot. */
export const SWINGS: Habit = { swings: [-600, 600] };

/** Sleeps for some seconds before each shot. */
export const NAPS: Habit = { pause: () => toTicks(3) };

/** Fires to the left whenever it can. */
export const LEANS_LEFT: Habit = { taste: ({ angle }) => (angle < 0 ? 5 : 0) };

/** Swaps its two bubbles back and forth before each shot. */
export const JUGGLES: Habit = { idleSwaps: 2 };

/** Fires three shots at once, and then rests. */
export const FIRES_SALVOS: Habit = { pause: ({ shots }) => (shots % SALVO_SHOTS === 0 ? toTicks(3) : 0) };

/** Dawdles until bubbles hang above its board. */
export const HITS_BACK: Habit = { pause: ({ incoming }) => (incoming.length > 0 ? 0 : toTicks(2)) };

/** Fires off the walls. */
export const BANKS: Habit = { taste: ({ bounces }) => (bounces > 0 ? 7 : 0) };

/** Passes small matches by, for as long as it has room, and so builds up to big drops. */
export const HOARDS: Habit = {
  taste({ removed }, { board }) {
    const isSmall = removed.length > 0 && removed.length < HOARD_FALL;
    return isSmall && depthOf(board) < HOARD_ROWS ? -12 : 0;
  },
};

/** Takes the lowest bubbles first, and so keeps its board flat. */
export const TIDIES: Habit = {
  taste: ({ removed }, { board }) => (removed.some(({ row }) => row >= depthOf(board) - 1) ? 5 : 0),
};
