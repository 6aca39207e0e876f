import { balloonBody, BALLOON_CENTRE, EYES, LAUGH } from '../../../theme/balloon';
import { darken } from '../../../theme/colour';
import { paintMarks, type Mark } from '../../../theme/marks';
import { MASCOT } from '../../../theme/mascot';
import { at, fill, stroke, type Brush } from '../../../theme/paint';
import { COLOURS } from '../../../theme/tokens';

const FROWN: Mark = { path: 'M25 48q7-7 14 0', isLine: true };
const CAGE = 'M-16 15V-1a16 16 0 0 1 32 0v16z';

function paintChild(brush: Brush, scale: number, mouth: Mark): void {
  at(brush, -BALLOON_CENTRE.x * scale, -BALLOON_CENTRE.y * scale, scale, () =>
    paintMarks(brush, [...balloonBody(MASCOT.skin), EYES, mouth]),
  );
}

/** Paints a captive: one of the mascot's children, in a cage. */
export function paintCaptive(brush: Brush): void {
  fill(brush, CAGE, COLOURS.night);
  at(brush, 0, 1.5, 1, () => paintChild(brush, 0.52, FROWN));
  stroke(brush, 'M-8.5-14V15M8.5-14V15M0-17v8', COLOURS.yellow, 1.5);
  stroke(brush, CAGE, COLOURS.yellow, 2.2);
  stroke(brush, 'M-16 16h32', darken(COLOURS.yellow, 0.2), 4);
}

/** Paints it once it is free. */
export function paintFreed(brush: Brush): void {
  paintChild(brush, 0.68, LAUGH);
}
