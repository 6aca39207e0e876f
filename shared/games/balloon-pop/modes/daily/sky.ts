// Makes a day's wave: a minute of figures that close up in the middle of the sky, with reds beside them.
import { twistOf } from '../../../../engine/daily';
import { pick, seedRandom, shuffled, type Random } from '../../../../engine/random';
import { SKY } from '../../rules/sky';
import { layOutWave, type Wave } from '../waves/wave';
import type { Group } from '../waves/wave-schema';
import { FIGURES } from './figures';
import { TWISTS, type SkyTwist } from './twists';

const SECONDS = 66;
const USUAL_FALL = 90;
const FIGURES_A_DAY = 4;

/** How far one figure flies behind another, in pixels. */
const SPACING_PX = 330;

/** The chain that is worth praising. */
const LONG_CHAIN = 12;

/** The ways in which the figures step across the sky, as their distances from its middle. */
const PATHS = [
  [-200, 200],
  [-220, 0, 220, 0],
  [-220, 220, 0],
  [0, -220, 220],
  [-220, -70, 70, 220],
];

/** A figure's scale by its depth. Its balloons touch only where that is 1. */
const CLOSING: Group['spread'][] = [
  [
    [40, 1.5],
    [190, 1],
    [380, 1],
    [500, 1.5],
  ],
  [
    [120, 1.5],
    [280, 1],
    [450, 1],
    [560, 1.4],
  ],
  [
    [0, 1.5],
    [130, 1],
    [310, 1],
    [440, 1.5],
  ],
];

/** Round a bomb they never touch, so that only its blast takes them all. */
const APART: Group['spread'] = [[0, 1.3]];

/** The guards' scale by their depth: they stand clear for a moment, half way down. */
const GUARDS: Group['spread'] = [
  [60, 1.2],
  [170, 0.8],
  [225, 0.8],
  [270, 1.25],
  [340, 1.25],
  [390, 0.8],
  [520, 1.2],
];

type Start = Group['starts'][number];

type Motion = Omit<Extract<Group, { type: 'column' }>, 'type' | 'balloons' | 'pitch'>;

function motionOf({ fall = USUAL_FALL, wind = 0 }: SkyTwist, starts: Start[]): Motion {
  const drift: Motion['drift'] = [
    [0, -wind],
    [200, wind],
    [400, -wind],
    [600, wind],
  ];
  return { starts, size: 22, fall, drift, bends: false, spread: [], widen: [], turn: 0, spin: 0 };
}

function withHeart(rows: readonly string[], heart = 'o'): string[] {
  const middleOf = ({ length }: { length: number }): number => (length - 1) / 2;
  return rows.map((row, index) =>
    index === middleOf(rows) ? row.slice(0, middleOf(row)) + heart + row.slice(middleOf(row) + 1) : row,
  );
}

function figureGroup(random: Random, rows: readonly string[], twist: SkyTwist, starts: Start[]): Group {
  return {
    ...motionOf(twist, starts),
    type: 'rows',
    rows: withHeart(rows, twist.heart),
    pitch: { x: 38, y: 38 },
    spread: twist.heart === 'B' ? APART : pick(random, CLOSING),
    spin: pick(random, [0, 0, 18]),
  };
}

/** The reds that fly with figures of these starts. */
function redGroup(twist: SkyTwist, starts: Start[]): Group {
  if (twist.hasGuards)
    return {
      ...motionOf(twist, starts),
      type: 'ring',
      balloons: 'XXXX',
      radius: 140,
      spin: -30,
      spread: GUARDS,
    };
  const beside = starts.map(([due, x, way]): Start => [due, x + (x < SKY.width / 2 ? 300 : -300), way]);
  return { ...motionOf(twist, beside), type: 'column', balloons: 'XXX', pitch: 50 };
}

/** The wave of the day with this seed. */
export function waveOfDay(seed: number): Wave {
  const random = seedRandom(seed);
  const twist = twistOf(TWISTS, seed);
  const path = pick(random, PATHS);
  const beat = SPACING_PX / (twist.fall ?? USUAL_FALL);
  const starts = Array.from({ length: Math.round(SECONDS / beat) }, (_, index): Start => {
    const x = SKY.width / 2 + (path[index % path.length] ?? 0);
    return [2 + index * beat, x, x > SKY.width / 2 ? 'flipped' : undefined];
  });
  const figures = shuffled(random, FIGURES)
    .slice(0, FIGURES_A_DAY)
    .map((rows, turn) =>
      figureGroup(
        random,
        rows,
        twist,
        starts.filter((_, index) => index % FIGURES_A_DAY === turn),
      ),
    );
  return layOutWave({
    id: 'daily',
    name: '',
    chain: LONG_CHAIN,
    groups: [...figures, redGroup(twist, starts)],
  });
}
