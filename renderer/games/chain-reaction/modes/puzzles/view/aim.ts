import type { TimedPoint } from '#shared/engine/hand';
import type { Cursor } from '../../../../../input/crosshair';

/** What the controls of Puzzles tell its view. */
export interface PuzzleAim {
  cursor: Cursor | undefined;
  /** The last clicks of the run that this one repeats, which its own state cannot know. */
  marks: readonly TimedPoint[];
}
