import './mascot.css';
import type { JSX } from 'preact';
import type { Costume } from '../theme/balloon';
import { FIGURE_BOX, figureMarks, hasOpenEyes, MASCOT, OPEN_EYES, type Mood } from '../theme/mascot';
import { Marks } from './marks';

/** The mascot, or one of its family. It is decoration, and moves for a moment whenever its mood changes. */
export function Mascot({ mood, costume = MASCOT }: { mood: Mood; costume?: Costume }): JSX.Element {
  const { x, y, width, height } = FIGURE_BOX;
  return (
    <span class={`mascot ${mood}`} aria-hidden="true">
      <svg viewBox={`${x} ${y} ${width} ${height}`}>
        <Marks of={[...figureMarks(costume, mood), ...(hasOpenEyes(mood) ? OPEN_EYES : [])]} />
      </svg>
    </span>
  );
}
