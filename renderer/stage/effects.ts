import { clamp, type Point, type Size } from '#shared/engine/geometry';
import { CANDY, COLOURS } from '../theme/tokens';
import { DIGIT_PITCH_PX, glyphCount, NumberSprites } from './number-sprites';
import { fill, oval, roundedRect, star, stroke, TURN, type Brush } from '../theme/paint';
import type { Particle, Particles } from './particles';
import type { Atlas, SpriteImage, Surface } from './sprite';

const RING_RADIUS_PX = 40;

/** The share of a burst's particles that reduced motion keeps. */
const CALM_SHARE = 0.15;

const CONFETTI_PIECES = 140;
const FIREWORK_SPARKS = 26;

/** The stars that a feat of size 1 throws. */
const FEAT_STARS = 7;

/** How the particles of a burst fly. Each varies around these figures. */
export interface Burst {
  image: SpriteImage;
  /** In pixels a second. */
  speed: number;
  /** In seconds. */
  lifetime: number;
  /** In pixels a second squared. */
  gravity: number;
}

/** A random number for decoration, which the rules never see. */
export function between(min: number, max: number): number {
  return min + Math.random() * (max - min);
}

function paintCrosshair(brush: Brush): void {
  for (const [colour, width] of [
    [COLOURS.black, 5.5],
    [COLOURS.white, 2.5],
  ] as const) {
    stroke(brush, oval(0, 0, 12), colour, width);
    stroke(brush, 'M0-17v9M0 17v-9M-17 0h9M17 0h-9M0 0h.01', colour, width);
  }
}

/** The effects that all games share. */
export class Effects {
  /** A white disc, 8 pixels across. */
  readonly dot: SpriteImage;
  /** A white twinkle, 12 pixels across. */
  readonly spark: SpriteImage;
  readonly numbers: NumberSprites;
  private readonly circle: SpriteImage;
  private readonly paper: SpriteImage;
  private readonly stars: Burst;
  private readonly embers: Burst;
  private fireworks = 0;
  private readonly crosshairImage: SpriteImage;

  constructor(
    atlas: Atlas,
    private readonly particles: Particles,
    private readonly field: Size,
    private readonly reducedMotion: () => boolean,
  ) {
    const { white } = COLOURS;
    this.dot = atlas.add(9, 9, (brush) => fill(brush, oval(0, 0, 4), white));
    this.spark = atlas.add(12, 12, (brush) => fill(brush, star(4, 6, 1.9), white));
    this.paper = atlas.add(11, 7, (brush) => fill(brush, roundedRect(-5, -3, 10, 6, 1.5), white));
    this.circle = atlas.add(84, 84, (brush) => stroke(brush, oval(0, 0, RING_RADIUS_PX), white, 3));
    const starImage = atlas.add(18, 18, (brush) => fill(brush, star(5, 8.5, 4), white));
    this.stars = { image: starImage, speed: 0, lifetime: 0.9, gravity: 420 };
    this.embers = { image: this.spark, speed: 300, lifetime: 1.1, gravity: 160 };
    this.crosshairImage = atlas.add(40, 40, paintCrosshair);
    this.numbers = new NumberSprites(atlas);
  }

  /** Draws, for this frame, what stands in for the pointer when keys or a stick aim. */
  crosshair(surface: Surface, { x, y }: Point): void {
    surface.draw(this.crosshairImage, x, y);
  }

  /** Throws particles outward from a circle of `radius` pixels. */
  burst(burst: Burst, from: Point, radius: number, colour: number, count: number, scale = 1): void {
    const thrown = Math.ceil(count * (this.reducedMotion() ? CALM_SHARE : 1));
    const firstAngle = between(0, TURN);
    for (let i = 0; i < thrown; i++) {
      const angle = firstAngle + ((i + between(0, 0.8)) * TURN) / thrown;
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const speed = burst.speed * between(0.45, 1.2);
      const lifetime = burst.lifetime * between(0.7, 1.2);
      const particle = this.particles.emit(burst.image, from.x + dx * radius, from.y + dy * radius, lifetime);
      particle.tint(colour).turn(angle).rough();
      particle.vx = dx * speed;
      particle.vy = dy * speed;
      particle.gravity = burst.gravity;
      particle.drag = 3;
      particle.spin = between(-9, 9);
      particle.fromScale = scale * between(0.7, 1.25);
      particle.toScale = particle.fromScale * 0.4;
    }
  }

  /** A circle that goes from one radius to another, in pixels, as it fades. */
  ring(centre: Point, from: number, to: number, seconds: number, colour: number): void {
    const ring = this.particles.emit(this.circle, centre.x, centre.y, seconds).tint(colour);
    ring.fromScale = from / RING_RADIUS_PX;
    ring.toScale = to / RING_RADIUS_PX;
  }

  /** Points that float up from a place, kept inside the field. */
  points(value: number, from: Point, colour: number, scale = 1): void {
    const margin = (glyphCount(value) * DIGIT_PITCH_PX * scale) / 2 + 4;
    const x = clamp(from.x, margin, this.field.width - margin);
    const y = clamp(from.y, 50, this.field.height - 16);
    const draw = (image: SpriteImage, glyphX: number): Particle => {
      const glyph = this.particles.emit(image, glyphX, y, 0.9);
      glyph.fromScale = glyph.toScale = scale;
      glyph.vy = this.reducedMotion() ? 0 : -80;
      glyph.drag = 2;
      glyph.fadesFrom = 0.65;
      return glyph;
    };
    this.numbers.write({ draw }, value, x, y, scale, colour);
  }

  /** Marks where a recorded player, or a bot, clicked. */
  click(place: Point): void {
    this.ring(place, 30, 8, 0.35, COLOURS.white);
    this.particles.emit(this.dot, place.x, place.y, 0.6);
  }

  /** Stars that fly from the place of a feat: more, larger and in more colours for each size, from 1. */
  celebrate(place: Point, size: number): void {
    this.stars.speed = 170 + 130 * size;
    for (const colour of [COLOURS.yellow, COLOURS.pink, COLOURS.cyan].slice(0, size))
      this.burst(this.stars, place, 12, colour, FEAT_STARS + size, 0.7 + size / 4);
  }

  /** One firework, to the left and to the right in turn. */
  firework(): void {
    const count = this.fireworks++;
    const { width, height } = this.field;
    const side = count % 2 === 0 ? -1 : 1;
    const place = { x: width * (0.5 + side * between(0.2, 0.4)), y: height * between(0.15, 0.5) };
    this.burst(this.embers, place, 4, CANDY[count % CANDY.length] ?? COLOURS.white, FIREWORK_SPARKS, 1.4);
  }

  /** Draws, for this frame, a ring of a radius in pixels that points something out. It beats once a second. */
  pointOut(surface: Surface, { x, y }: Point, radius: number, time: number): void {
    const beat = this.reducedMotion() ? 0 : Math.abs(Math.sin(time * Math.PI));
    surface.draw(this.circle, x, y).scale(radius / RING_RADIUS_PX);
    surface
      .draw(this.circle, x, y)
      .scale((radius + 5 + 9 * beat) / RING_RADIUS_PX)
      .tint(COLOURS.red);
  }

  /** Two cannons of confetti from the bottom corners. */
  confetti(): void {
    const { width, height } = this.field;
    for (let i = 0; i < CONFETTI_PIECES * (this.reducedMotion() ? CALM_SHARE : 1); i++) {
      const side = i % 2 === 0 ? 1 : -1;
      const piece = this.particles.emit(this.paper, side > 0 ? -10 : width + 10, height, between(2, 3));
      piece
        .tint(CANDY[(i >> 1) % CANDY.length] ?? COLOURS.white)
        .turn(between(0, TURN))
        .rough();
      piece.age = -between(0, 0.5);
      piece.vx = side * between(60, 760);
      piece.vy = -between(700, 1700);
      piece.gravity = 380;
      piece.drag = 2.2;
      piece.spin = between(-10, 10);
      piece.fromScale = piece.toScale = between(0.9, 1.5);
      piece.fadesFrom = 0.8;
    }
  }
}
