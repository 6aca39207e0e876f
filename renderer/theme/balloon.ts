// The logo's balloon, whom the mascot, the players' faces and the bots all take after. It lies on a grid of 64.
import { darken, lighten } from './colour';
import { disc, type Mark } from './marks';
import { COLOURS } from './tokens';

/** What tells one balloon from another: its 0xRRGGBB colour, and what is drawn over it. */
export interface Costume {
  skin: number;
  marks: readonly Mark[];
}

/** The middle of its body. */
export const BALLOON_CENTRE = { x: 32, y: 36 };

/** One eye, as a path. */
export const LEFT_EYE = 'M22 31a3 3 0 0 1 6 0v3a3 3 0 0 1-6 0z';

/** Both eyes, open. */
export const EYES: Mark = { path: `${LEFT_EYE}M36 31a3 3 0 0 1 6 0v3a3 3 0 0 1-6 0z` };

/** An open mouth. */
export const LAUGH: Mark = { path: 'M24 42h16a8 8 0 0 1-16 0z' };

/** A closed mouth. */
export const SMILE: Mark = { path: 'M25 44q7 7 14 0', isLine: true };

/** The body with its knot and shine, in a 0xRRGGBB colour. */
export function balloonBody(skin: number): Mark[] {
  const { x, y } = BALLOON_CENTRE;
  return [
    { path: `${disc(x, y, 23)}M32 56l5 8H27z`, colour: darken(skin, 0.2) },
    { path: disc(x - 1.2, y - 1.6, 21), colour: skin },
    { path: disc(x - 5, y - 7, 13), colour: lighten(skin, 0.14) },
    { path: 'M15 28a19 19 0 0 1 8-9', isLine: true, colour: COLOURS.white, opacity: 0.75 },
  ];
}
