// Still pictures of balloons, for the cards and the map.
import type { Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import { chainPoints } from '#shared/games/balloon-pop/modes/waves/popping';
import { css } from '../../../../../theme/colour';
import { at, blend, fill, label, pointer, roundedRect, stroke, type Brush } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { PAINTED_RADIUS, paintTail } from '../../../art/balloon';
import { paintBalloon, RUBBER_OF, type SmallKind } from './balloons';
import { GIANT_GRID, paintGiantBody, type Way } from './giant-bodies';
import { paintGiantFace } from './giant-faces';
import { paintHalo } from './signs';
import { paintFuse } from './specials';

type Circle = Omit<Placed, 'id' | 'kind'>;

/** Paints a balloon of any radius in its place, with a bomb's fuse. */
export function paintBalloonAt(
  brush: Brush,
  kind: SmallKind,
  { x, y, radius }: Circle,
  isBold: boolean,
): void {
  at(brush, x, y, radius / PAINTED_RADIUS, () => {
    if (kind === 'bomb') at(brush, 0, -PAINTED_RADIUS - 11, 1, paintFuse);
    paintBalloon(brush, kind, isBold);
  });
}

/** Paints a giant at rest in its place. */
export function paintGiantAt(brush: Brush, way: Way, { x, y, radius }: Circle, isBold: boolean): void {
  at(brush, x, y, radius / GIANT_GRID, () => {
    paintGiantBody(brush, way, isBold);
    paintGiantFace(brush, way, 'calm');
  });
}

/** The picture that teaches the mode: greens apart score 10 each, and the same four score 160 when they touch. */
export function paintLesson(brush: Brush, isBold: boolean): void {
  const greens = (places: [number, number][]): Circle[] => places.map(([x, y]) => ({ x, y, radius: 18 }));
  const apart = greens([
    [-152, -34],
    [-102, -40],
    [-128, 8],
    [-74, 4],
  ]);
  const together = greens([
    [52, -8],
    [80, -26],
    [108, -8],
    [136, -26],
  ]);
  const sky = blend(brush.createLinearGradient(0, -65, 0, 65), css(0x1b2a78), css(0x3f63c4));
  fill(brush, roundedRect(-180, -65, 360, 130, 0), isBold ? COLOURS.black : sky);
  for (const { x, y, radius } of [...apart, ...together])
    at(brush, x, y, radius / PAINTED_RADIUS, () => paintTail(brush, RUBBER_OF.green, x / 100));
  for (const { x, y, radius } of together)
    at(brush, x, y, 1, () => paintHalo(brush, radius + (isBold ? 8 : 5), false, isBold));
  for (const green of [...apart, ...together]) paintBalloonAt(brush, 'green', green, isBold);
  stroke(brush, 'M-32-14h38m-12-12l12 12-12 12', COLOURS.white, 5);
  pointer(brush, 113, -3);
  label(brush, `${apart.length} × ${chainPoints(1)}`, -100, 52, 18, COLOURS.text);
  label(brush, `+${chainPoints(together.length)}`, 92, 47, 30, COLOURS.yellow);
}
