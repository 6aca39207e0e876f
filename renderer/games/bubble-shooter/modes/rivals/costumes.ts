// What each rival wears, on the balloon's grid of 64. Each outline differs, and hints at the rival's habit.
import type { RivalId } from '#shared/games/bubble-shooter/modes/rivals/ladder';
import type { Costume } from '../../../../theme/balloon';
import { darken, lighten } from '../../../../theme/colour';
import { disc } from '../../../../theme/marks';
import { COLOURS } from '../../../../theme/tokens';

const { blue, cyan, green, mint, muted, orange, pink, red, rose, violet, white, yellow } = COLOURS;
const BROWN = darken(orange, 0.4);

/** Each rival's looks. */
export const COSTUMES: Record<RivalId, Costume> = {
  fizz: {
    skin: yellow,
    marks: [
      { path: 'M15 22 8 8l12 5 1-15 9 11 7-14 4 15 13-7-4 19q-17-12-35 0z', colour: orange },
      { path: disc(5, 20, 2.5) + disc(60, 14, 3) + disc(50, -3, 2), colour: lighten(cyan, 0.4) },
    ],
  },
  plumb: {
    skin: lighten(violet, 0.2),
    marks: [
      { path: 'M12 23a20 17 0 0 1 40 0h5v4H7v-4z', colour: yellow },
      { path: 'M32-8l8 10h-5v19h-6V2h-5z', colour: red },
    ],
  },
  swish: {
    skin: rose,
    marks: [
      { path: 'M33 14C26-2 44-12 62-4 50-3 50 6 33 14z', colour: cyan },
      { path: 'M31 14C30 2 16-8 2 0c12 0 12 10 29 14z', colour: white },
      { path: 'M11 25q21-13 42 0l-3-6q-18-10-36 0z', colour: violet },
    ],
  },
  dozy: {
    skin: lighten(blue, 0.45),
    marks: [
      { path: 'M13 22C14 0 52-8 63 16 56 10 50 10 51 22z', colour: blue },
      { path: `M11 19q21-8 42 0v6q-21-8-42 0z${disc(63, 18, 5)}`, colour: white },
      { path: 'M0-3h8l-8 9h8', isLine: true, colour: white },
    ],
  },
  lefty: {
    skin: mint,
    marks: [
      { path: 'M53 25C52 4 14 4 12 19H-1a3 3 0 0 0 0 6z', colour: red },
      { path: 'M24 16l7-5v3h9v4h-9v3z', colour: white },
    ],
  },
  juggles: {
    skin: COLOURS.text,
    marks: [
      { path: 'M32 18C30 2 12 0 4 14c6-3 9 1 9 10z', colour: violet },
      { path: 'M32 18C34 2 52 0 60 14c-6-3-9 1-9 10z', colour: green },
      { path: 'M22 20Q26 6 32-2q6 8 10 22-10-4-20 0z', colour: orange },
      { path: disc(4, 16, 3.6) + disc(60, 16, 3.6) + disc(32, -3, 3.6), colour: yellow },
      { path: disc(32, 38, 3.6), colour: red },
    ],
  },
  salvo: {
    skin: orange,
    marks: [
      { path: 'M2 23Q14 20 20 6q12-8 24 0 6 14 18 17-30-7-60 0z', colour: darken(blue, 0.3) },
      { path: disc(24, 13, 3.2) + disc(32, 11, 3.2) + disc(40, 13, 3.2), colour: yellow },
    ],
  },
  prickle: {
    skin: green,
    marks: [
      {
        path: 'M14 21l-7-6M22 15l-4-8M44 16l6-8M52 24l8-4M10 30l-8-2M55 33l7-1M15 53l-5 6M49 53l5 6',
        isLine: true,
        colour: white,
      },
      { path: disc(27, 9, 4.5) + disc(37, 9, 4.5) + disc(32, 3, 4.5) + disc(32, 13, 4.5), colour: pink },
      { path: disc(32, 8.5, 3), colour: yellow },
    ],
  },
  rico: {
    skin: cyan,
    marks: [
      { path: 'M19 17q-2-22 13-17 15-5 13 17z', colour: BROWN },
      { path: 'M-1 10q12 9 33 6 21 3 33-6-5 15-33 13Q4 25-1 10z', colour: lighten(BROWN, 0.25) },
      { path: 'M17 53q15 7 30 0L32 68z', colour: red },
    ],
  },
  magpie: {
    skin: muted,
    marks: [
      {
        path: 'M11 26C12 12 20 12 24 12 20 6 22 0 24-3q4 5 8 6 2-6 8-9-1 7 3 10l8-3-4 13q5 4 6 12Q40 16 32 27 24 16 11 26z',
        colour: COLOURS.raised,
      },
      { path: 'M16 54q16 11 32 0', isLine: true, colour: yellow },
      { path: 'M32 57l6 6-6 8-6-8z', colour: cyan },
    ],
  },
  tidy: {
    skin: pink,
    marks: [
      {
        path: `${disc(32, 6, 8)}M10 30C10 8 54 8 54 30 44 26 36 24 32 18c-4 6-12 8-22 12z`,
        colour: lighten(muted, 0.4),
      },
      { path: 'M18 2l28 9', isLine: true, colour: BROWN },
      { path: 'M32 58q-12 12-17-4zM32 58q12 12 17-4z', colour: white },
    ],
  },
  ace: {
    skin: red,
    marks: [
      { path: 'M13 27h38v4h-2q0 8-8 8t-8-8h-2q0 8-8 8t-8-8h-2z', colour: yellow },
      { path: 'M17 20 12-2l11 9 9-14 9 14 11-9-5 22q-15-6-30 0z', colour: yellow },
      { path: 'M32 3l4 6-4 6-4-6z', colour: blue },
    ],
  },
};
