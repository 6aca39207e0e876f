// When each balloon of a chain is seen and heard to burst. The rules have popped them all at once.
import type { Link } from '#shared/games/balloon-pop/modes/waves/balloons';

/** The notes of the scale's climb. A longer chain bursts several balloons to a note. */
export const MOST_BEATS = 11;

/** The time from one beat to the next. */
export const BEAT_SECONDS = 0.065;

/** A giant that has taken its last hit trembles this long before it bursts. */
export const GIANT_BURST_SECONDS = 0.26;

/** The balloons that burst on each beat, from the click outward. A giant is none of them. */
export function beatsOf(chain: readonly Link[]): Link[][] {
  const links = chain.filter(({ kind }) => kind !== 'giant').sort((a, b) => a.depth - b.depth);
  const count = Math.min(links.length, MOST_BEATS);
  const startOf = (beat: number): number => Math.floor((beat * links.length) / count);
  return Array.from({ length: count }, (_, beat) => links.slice(startOf(beat), startOf(beat + 1)));
}
