// The arcade's host. In code it is the mascot, because `Host` is the way to the outside.
import { balloonBody, EYES, LAUGH, type Costume } from './balloon';
import { darken, lighten } from './colour';
import { disc, type Mark } from './marks';
import { COLOURS } from './tokens';

/** How the mascot, or a bot, takes the game. */
export type Mood = 'happy' | 'fretting' | 'cheering' | 'sulking';

/** The part of the balloon's grid that a figure with arms and a hat takes. */
export const FIGURE_BOX = { x: -10, y: -8, width: 84, height: 80 };

/** The logo's balloon, in a bow tie. */
export const MASCOT: Costume = {
  skin: 0xff6ba9,
  marks: [
    { path: 'M32 60l-11-6v12zM32 60l11-6v12z', colour: COLOURS.yellow },
    { path: disc(32, 60, 3.2), colour: COLOURS.orange },
  ],
};

/** The mascot's friend, in a top hat. */
export const GUEST_COSTUME: Costume = {
  skin: lighten(COLOURS.cyan, 0.25),
  marks: [
    {
      path: 'M21 17 19-3h26l-2 20zM12 15h40a2.5 2.5 0 0 1 0 5H12a2.5 2.5 0 0 1 0-5z',
      colour: COLOURS.violet,
    },
    { path: 'M20.3 10h23.4l-.5 5H20.8z', colour: COLOURS.yellow },
  ],
};

interface Arm {
  path: string;
  hand: [x: number, y: number];
}

interface Pose {
  face: readonly Mark[];
  /** Whether {@link OPEN_EYES} belong on that face. */
  hasOpenEyes: boolean;
  arms: [left: Arm, right: Arm];
}

const DROP_COLOUR = lighten(COLOURS.cyan, 0.5);

/** Eyes with a glint. They are apart from the face, so that they can look around. */
export const OPEN_EYES: readonly Mark[] = [
  EYES,
  { path: disc(24.2, 30.8, 1.1) + disc(38.2, 30.8, 1.1), colour: COLOURS.white },
];

const POSES: Record<Mood, Pose> = {
  happy: {
    face: [LAUGH, { path: 'M28 48.5q4-4 8 0-4 2.5-8 0z', colour: COLOURS.rose }],
    hasOpenEyes: true,
    arms: [
      { path: 'M11 43q-8 3-9 10', hand: [2, 55] },
      { path: 'M54 40q10-1 12-10', hand: [66, 27] },
    ],
  },
  fretting: {
    face: [
      { path: 'M20 25l7-3M44 25l-7-3M24 47q2.7-4 5.3-1t5.4 0t5.3 1', isLine: true },
      { path: 'M50 17q7 10 0 11t0-11z', colour: DROP_COLOUR },
    ],
    hasOpenEyes: true,
    arms: [
      { path: 'M10 40q-9 14 5 11', hand: [17, 49] },
      { path: 'M54 40q9 14-5 11', hand: [47, 49] },
    ],
  },
  cheering: {
    face: [
      { path: 'M21 33q4-7 8 0M35 33q4-7 8 0', isLine: true },
      { path: 'M22 39h20q0 14-10 14t-10-14z' },
      { path: 'M26 50q6-7 12 0-6 5-12 0z', colour: COLOURS.rose },
    ],
    hasOpenEyes: false,
    arms: [
      { path: 'M10 37q-11-4-12-18', hand: [-2, 15] },
      { path: 'M54 37q11-4 12-18', hand: [66, 15] },
    ],
  },
  sulking: {
    face: [
      { path: 'M21 35q4 4 8 0M35 35q4 4 8 0M20 29l7-3M44 29l-7-3M26 49q6-6 12 0', isLine: true },
      { path: 'M44 39q5 8 0 8.5t0-8.5z', colour: DROP_COLOUR },
    ],
    hasOpenEyes: false,
    arms: [
      { path: 'M11 45q-4 6-3 15', hand: [8, 63] },
      { path: 'M53 45q4 6 3 15', hand: [56, 63] },
    ],
  },
};

/** The colour of a balloon's arms. */
export function armColour({ skin }: Costume): number {
  return darken(skin, 0.2);
}

/** A white glove about a point. */
export function glove(x: number, y: number): Mark[] {
  return [
    { path: disc(x, y, 5.4), opacity: 0.5 },
    { path: disc(x, y, 4.5), colour: COLOURS.white },
  ];
}

/** Whether a figure in this mood still needs its {@link OPEN_EYES}. */
export function hasOpenEyes(mood: Mood): boolean {
  return POSES[mood].hasOpenEyes;
}

/** A whole figure but for its open eyes. One that is at work has its left arm elsewhere. */
export function figureMarks(costume: Costume, mood: Mood, isAtWork = false): Mark[] {
  const { face, arms } = POSES[mood];
  const shown = isAtWork ? arms.slice(1) : arms;
  return [
    ...shown.map(({ path }) => ({ path, isLine: true, colour: armColour(costume) })),
    ...balloonBody(costume.skin),
    { path: disc(17.5, 41, 3.4) + disc(46.5, 41, 3.4), colour: COLOURS.red, opacity: 0.28 },
    ...costume.marks,
    ...face,
    ...shown.flatMap(({ hand }) => glove(...hand)),
  ];
}
