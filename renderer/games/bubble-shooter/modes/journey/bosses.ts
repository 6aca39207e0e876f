import { DIAMETER } from '#shared/games/bubble-shooter/board/board';
import { BALLOON_CENTRE, type Costume } from '../../../../theme/balloon';
import { darken, lighten } from '../../../../theme/colour';
import { disc, paintMarks, type Mark } from '../../../../theme/marks';
import { at, type Brush } from '../../../../theme/paint';
import { COLOURS } from '../../../../theme/tokens';

const { blue, cyan, green, muted, orange, raised, red, violet, white, yellow } = COLOURS;

/** The radius of a balloon's body on its grid of 64. */
const BODY_UNITS = 23;

/** Pixels to the unit of that grid, at which a boss covers its seven cells. */
const SCALE = (1.46 * DIAMETER) / BODY_UNITS;

/** The size of a boss's picture about its middle, hat and all, in pixels. */
export const BOSS_SIZE = { width: 124, height: 196 };

/** What each boss wears, by its level. */
export const BOSSES: Partial<Record<number, Costume>> = {
  103: {
    skin: green,
    marks: [
      { path: 'M20 17 18-2h28l-2 19zM12 15h40a2.5 2.5 0 0 1 0 5H12a2.5 2.5 0 0 1 0-5z', colour: raised },
      { path: 'M19.3 10h25.4l-.5 5H19.8z', colour: yellow },
      { path: 'M32.5 33a7.5 7.5 0 1 0 0-.1M47 36q4 8 0 14', isLine: true, colour: yellow },
    ],
  },
  106: {
    skin: darken(muted, 0.2),
    marks: [
      { path: 'M12 22a20 18 0 0 1 40 0h4v4H8v-4z', colour: orange },
      { path: disc(32, 13, 6.5), colour: raised },
      { path: disc(32, 13, 4.5), colour: lighten(yellow, 0.5) },
      { path: 'M15 47l4-2 2 4M48 44l-4 3 3 3', isLine: true, colour: raised },
    ],
  },
  109: {
    skin: lighten(violet, 0.15),
    marks: [
      { path: 'M8 21Q8 4 34 5t22 13q-22-3-48 3zM33 6l2-6h3l-1 6z', colour: red },
      { path: 'M32 41q-8-4-13 1-4 2-5-3 0 9 9 6l9-2 9 2q9 3 9-6-1 5-5 3-5-5-13-1z', colour: raised },
    ],
  },
  110: {
    skin: lighten(blue, 0.25),
    marks: [
      { path: 'M16 18 11-3l12 10 9-13 9 13 12-10-5 21z', colour: yellow },
      { path: [15, 26, 38, 49].map((x) => disc(x, 19, 6.5)).join(''), colour: white },
      { path: 'M34-1l-6 8h4l-2 6 7-8h-4z', colour: darken(cyan, 0.4) },
    ],
  },
};

const EYES: Mark[] = [
  { path: disc(24, 33, 5) + disc(40, 33, 5), colour: white },
  { path: disc(25, 35, 2.4) + disc(39, 35, 2.4) },
  { path: 'M18 26l11 4M46 26l-11 4', isLine: true },
];

/** A boss's face when it is at ease, when it is about to move on, and when it has been hit. */
const FACES = {
  smug: [
    ...EYES,
    { path: 'M22 46q10 3 20-2-2 10-11 10t-9-8z' },
    { path: 'M25 47l3 3.5 2.5-3zM35 46.5l2.5 3 2-4z', colour: white },
  ],
  restless: [...EYES, { path: disc(32, 50, 3.5) }],
  hurt: [{ path: 'M20 29l8 4-8 4M44 29l-8 4 8 4', isLine: true }, { path: 'M23 53q0-9 9-9t9 9z' }],
} satisfies Record<string, Mark[]>;

/** How a boss looks. */
export type BossMood = keyof typeof FACES;

/** Paints a boss about its middle. It has no arms and no knot, which would hide the bubbles around it. */
export function paintBoss(brush: Brush, { skin, marks }: Costume, mood: BossMood): void {
  const { x, y } = BALLOON_CENTRE;
  const body: Mark[] = [
    // A dark rim sets it off from bubbles of its own colour.
    { path: disc(x, y, BODY_UNITS + 0.6) },
    { path: disc(x, y, BODY_UNITS - 1), colour: darken(skin, 0.3) },
    { path: disc(x - 0.8, y - 1.2, BODY_UNITS - 2.8), colour: skin },
    { path: disc(x - 5, y - 6, 13), colour: lighten(skin, 0.14) },
  ];
  at(brush, -x * SCALE, -y * SCALE, SCALE, () => paintMarks(brush, [...body, ...FACES[mood], ...marks]));
}
