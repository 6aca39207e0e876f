import type { Kind } from '#shared/games/balloon-pop/modes/waves/balloons';
import { css, darken, lighten } from '../../../../../theme/colour';
import { at, fill, oval, stroke, type Brush } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { PAINTED_RADIUS, paintBody, RUBBER } from '../../../art/balloon';
import { paintBomb, paintGold, paintIce, paintNested, SPECIAL_RUBBER } from './specials';

/** Any balloon but a giant. */
export type SmallKind = Exclude<Kind, 'giant'>;

/** The 0xRRGGBB colour of each kind's rubber. */
export const RUBBER_OF: Record<SmallKind, number> = { ...RUBBER, ...SPECIAL_RUBBER };

/** The width of the dark rim that sets a balloon off from the sky. It lies inside the radius. */
const RIM_PX = 2.6;

const CRACKS = 'M-3-38l7 14-9 11 8 9M38 6L23 2l-8 10M-27 27l9-12-6-10M8 38l-3-14 7-6';

const PAINTERS: Record<SmallKind, (brush: Brush, isBold: boolean, inside: number) => void> = {
  green: (brush, isBold) => paintBody(brush, 'green', isBold),
  red: (brush, isBold) => paintBody(brush, 'red', isBold),
  gold: paintGold,
  ice: paintIce,
  bomb: paintBomb,
  nested: (brush, isBold, inside) => paintNested(brush, inside, isBold),
};

/** Paints a balloon's body at the painted radius. A nested one has `inside` smaller ones. */
export function paintBalloon(brush: Brush, kind: SmallKind, isBold: boolean, inside = 2): void {
  fill(brush, oval(0, 0, PAINTED_RADIUS), darken(RUBBER_OF[kind], 0.78));
  at(brush, 0, 0, isBold ? 1 : 1 - RIM_PX / PAINTED_RADIUS, () => PAINTERS[kind](brush, isBold, inside));
}

/** Paints a balloon that has been popped and is about to burst: an empty, cracked skin with no mark. */
export function paintSpent(brush: Brush, kind: SmallKind, isBold: boolean): void {
  const rubber = RUBBER_OF[kind];
  const skin = oval(0, 0, PAINTED_RADIUS - 2);
  fill(brush, skin, css(lighten(rubber, kind === 'red' ? 0.2 : 0.55), isBold ? 0.2 : 0.8));
  stroke(brush, skin, COLOURS.white, 3.5);
  stroke(brush, CRACKS, COLOURS.white, 3.5);
}
