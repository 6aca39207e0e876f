import { darken, lighten } from '../../theme/colour';
import { disc, type Mark } from '../../theme/marks';
import { COLOURS } from '../../theme/tokens';

const { yellow, orange, white, blue } = COLOURS;

/** A gold cup, on a grid of 64 × 56. */
export const TROPHY: readonly Mark[] = [
  { path: 'M17 9H6q0 17 15 19M47 9h11q0 17-15 19', isLine: true, colour: orange },
  { path: 'M28 34h8v12h-8z', colour: orange },
  { path: 'M15 3h34q1 33-17 35T15 3z', colour: yellow },
  { path: 'M41 3h8q1 33-17 35 10-9 9-35z', colour: orange, opacity: 0.45 },
  { path: 'M21 9q0 11 3 17', isLine: true, colour: white, opacity: 0.8 },
  { path: 'M32 10l2.4 5.2 5.6.7-4.2 3.8 1.2 5.6-5-2.8-5 2.8 1.2-5.6-4.2-3.8 5.6-.7z', colour: white },
  { path: 'M22 45h20l3 5H19z', colour: yellow },
  { path: 'M16 50h32v6H16z', colour: darken(orange, 0.45) },
];

/** The winner's drum, on a grid of 120 × 30. */
export const PODIUM: readonly Mark[] = [
  { path: 'M6 6h108v18q-54 12-108 0z', colour: blue },
  { path: 'M6 8l13 18 14-15 13 17 14-15 14 15 13-17 14 15 13-18', isLine: true, colour: white },
  { path: 'M3 6q57-11 114 0-57 13-114 0z', colour: lighten(blue, 0.85) },
  { path: [19, 46, 74, 101].map((x) => disc(x, 26, 2.8)).join(''), colour: yellow },
];
