import type { JSX } from 'preact';
import { seedRandom, uniform, type Random } from '#shared/engine/random';
import { css, darken, lighten } from '../../../theme/colour';
import { COLOURS } from '../../../theme/tokens';
import { DECK_Y } from '../art/layout';
import { FIELD } from '#shared/games/bubble-shooter/board/board';

const { width: WIDTH, height: HEIGHT } = FIELD;

/** One step of a skyline from x, as SVG path commands, at a base height. */
type Shape = (random: Random, base: number) => { width: number; path: string };

const towers: Shape = (random, base) => {
  const width = uniform(random, 26, 58);
  return { width, path: `V${base - uniform(random, 10, 130)}h${width}` };
};

const hills: Shape = (random) => {
  const width = uniform(random, 130, 260);
  return { width, path: `q${width / 2} ${-uniform(random, 60, 170)} ${width} 0` };
};

const peaks: Shape = (random) => {
  const [width, height] = [uniform(random, 90, 190), uniform(random, 50, 170)];
  return { width, path: `l${width * 0.45} ${-height}l${width * 0.55} ${height}` };
};

const pines: Shape = (random) => {
  const [step, rise] = [uniform(random, 7, 12), uniform(random, 20, 42)];
  const up = `l${step * 1.4} ${-rise}h${-step * 0.6}`;
  const down = `h${-step * 0.6}l${step * 1.4} ${rise}`;
  return { width: step * 5.2, path: `${up}${up}l${step} ${-rise}l${step} ${rise}${down}${down}` };
};

/** The glow at the horizon, the land before it, and the moon. */
const LANDSCAPES: readonly [glow: number, land: Shape, moon: number][] = [
  [COLOURS.violet, hills, COLOURS.yellow],
  [COLOURS.green, pines, COLOURS.mint],
  [COLOURS.pink, towers, COLOURS.cyan],
  [COLOURS.cyan, hills, COLOURS.pink],
  [COLOURS.orange, towers, COLOURS.rose],
  [COLOURS.muted, peaks, COLOURS.orange],
  [COLOURS.red, towers, COLOURS.yellow],
  [COLOURS.yellow, hills, COLOURS.orange],
  [COLOURS.violet, pines, COLOURS.pink],
  [COLOURS.blue, peaks, COLOURS.cyan],
];

/** The 0xRRGGBB colour of the sky in one of the ten landscapes. */
export function glowOf(landscape: number): number {
  return LANDSCAPES[landscape % LANDSCAPES.length]?.[0] ?? COLOURS.blue;
}

function skyline(shape: Shape, random: Random, base: number): string {
  let x = -uniform(random, 0, 60);
  let path = `M${x} ${HEIGHT}V${base}`;
  while (x < WIDTH) {
    const step = shape(random, base);
    x += step.width;
    path += step.path;
  }
  return `${path}V${HEIGHT}z`;
}

/** One of ten night landscapes. Each seed gives it other stars and another skyline. */
export function Scenery({
  landscape,
  seed,
  moonX,
}: {
  landscape: number;
  seed: number;
  moonX: number;
}): JSX.Element {
  const [glow, land, moon] = LANDSCAPES[landscape % LANDSCAPES.length] ?? [
    COLOURS.blue,
    hills,
    COLOURS.white,
  ];
  const random = seedRandom(seed);
  const between = (min: number, max: number): number => uniform(random, min, max);
  const moonY = between(130, 230);
  return (
    <>
      <linearGradient id="sky" x2="0" y2="1">
        <stop stop-color={css(COLOURS.ink)} />
        <stop offset=".45" stop-color={css(darken(glow, 0.78))} />
        <stop offset=".85" stop-color={css(darken(glow, 0.3))} />
      </linearGradient>
      <radialGradient id="halo">
        <stop offset=".3" stop-color={css(moon, 0.4)} />
        <stop offset="1" stop-color={css(moon, 0)} />
      </radialGradient>
      <rect width={WIDTH} height={HEIGHT} fill="url(#sky)" />
      {Array.from({ length: 70 }, (_, star) => (
        <circle
          key={star}
          cx={between(0, WIDTH)}
          cy={between(40, 380)}
          r={between(0.5, 1.6)}
          fill={css(COLOURS.white, between(0.25, 0.9))}
        />
      ))}
      <circle cx={moonX} cy={moonY} r="85" fill="url(#halo)" />
      <circle cx={moonX} cy={moonY} r="30" fill={css(lighten(moon, 0.65))} />
      <path
        d={`M${moonX - 11} ${moonY - 7}h.01M${moonX + 9} ${moonY + 12}h.01`}
        stroke={css(moon, 0.4)}
        stroke-width="12"
        stroke-linecap="round"
      />
      <path d={skyline(land, random, DECK_Y - 85)} fill={css(darken(glow, 0.62))} />
      <path d={skyline(land, random, DECK_Y - 20)} fill={css(darken(glow, 0.84))} />
    </>
  );
}
