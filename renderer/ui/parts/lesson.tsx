import './lesson.css';
import type { JSX } from 'preact';
import { controlHints } from '../../input/hints';
import type { Brush } from '../../stage/paint';
import { Picture } from './picture';

interface LessonProps {
  /** Paints a picture of 360 × 130 about its centre. */
  paint: (brush: Brush, highContrast: boolean) => void;
  lines: readonly [string, string];
}

/** A game, taught in a picture and two lines. */
export function Lesson({ paint, lines }: LessonProps): JSX.Element {
  return (
    <div class="lesson">
      <Picture width={360} height={130} paint={paint} />
      <p>
        <strong>{lines[0]}</strong>
        <span class="muted">{lines[1]}</span>
      </p>
    </div>
  );
}

/** The controls of a game, for the device last used. */
export function Hints({ hasLauncher }: { hasLauncher: boolean }): JSX.Element {
  return (
    <ul class="row centred hints small muted" aria-label="Controls">
      {controlHints(hasLauncher).map(([how, what]) => (
        <li key={what}>
          <kbd>{how}</kbd> {what}
        </li>
      ))}
    </ul>
  );
}
