import { seedRandom, uniform, type Random } from '#shared/engine/random';
import { css, darken, lighten } from '../../../theme/colour';
import { fill, oval, roundedRect, type Brush } from '../../../theme/paint';
import { COLOURS } from '../../../theme/tokens';
import { DECK_Y } from './layout';
import { FIELD } from '#shared/games/bubble-shooter/board/board';

const { width: WIDTH, height: HEIGHT } = FIELD;
const STARS = 70;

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

function paintMoon(brush: Brush, x: number, y: number, colour: number): void {
  const halo = brush.createRadialGradient(x, y, 0, x, y, 85);
  halo.addColorStop(0.3, css(colour, 0.4));
  halo.addColorStop(1, css(colour, 0));
  fill(brush, oval(x, y, 85), halo);
  fill(brush, oval(x, y, 30), lighten(colour, 0.65));
  fill(brush, oval(x - 11, y - 7, 6), css(colour, 0.4));
  fill(brush, oval(x + 9, y + 12, 6), css(colour, 0.4));
}

/** Paints one of ten night landscapes over the field. Each seed gives it other stars and another skyline. */
export function paintLandscape(brush: Brush, landscape: number, seed: number, moonX: number): void {
  const [glow, land, moon] = LANDSCAPES[landscape % LANDSCAPES.length] ?? [
    COLOURS.blue,
    hills,
    COLOURS.white,
  ];
  const random = seedRandom(seed);
  const between = (min: number, max: number): number => uniform(random, min, max);
  const moonY = between(130, 230);
  const sky = brush.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, css(COLOURS.ink));
  sky.addColorStop(0.45, css(darken(glow, 0.78)));
  sky.addColorStop(0.85, css(darken(glow, 0.3)));
  fill(brush, roundedRect(0, 0, WIDTH, HEIGHT, 0), sky);
  for (let star = 0; star < STARS; star++)
    fill(
      brush,
      oval(between(0, WIDTH), between(40, 380), between(0.5, 1.6)),
      css(COLOURS.white, between(0.25, 0.9)),
    );
  paintMoon(brush, moonX, moonY, moon);
  fill(brush, skyline(land, random, DECK_Y - 85), darken(glow, 0.62));
  fill(brush, skyline(land, random, DECK_Y - 20), darken(glow, 0.84));
}
