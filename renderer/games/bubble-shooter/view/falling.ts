import { RADIUS } from '#shared/games/bubble-shooter/board/board';
import type { Fallen } from '#shared/games/bubble-shooter/rules/events';
import { between, type Burst } from '../../../stage/effects';
import type { Scene } from '../../../stage/scene';
import type { SpriteImage } from '../../../stage/sprite';
import { lighten } from '../../../theme/colour';
import { CANDY, COLOURS } from '../../../theme/tokens';
import { lookOf, PICTURE_SIDE } from '../art/bubbles';
import { paintFreed } from '../art/captive';
import type { BubbleSprites } from './bubble-sprites';

const GRAVITY_PX = 1500;
const BUOYANCY_PX = 170;

/** How fast a freed captive sinks before it rises, in pixels a second. */
const FREED_DIP_PX = 130;

/** A match comes loose from the shot outward, a bubble every this many seconds. */
const RIPPLE_SECONDS = 0.03;
const LONGEST_RIPPLE_SECONDS = 0.18;

interface Faller extends Fallen {
  /** In pixels a second. */
  vx: number;
  vy: number;
  /** In radians a second. */
  spin: number;
  /** In seconds; while it is below 0, it still hangs in its cell. */
  age: number;
  /** Whether it floats up, instead of falling. */
  isFloating?: true;
}

/** How large a shot's points are written: 30 as they are, and 2,000 or more at two and a half times that. */
function pointsScale(points: number): number {
  return Math.min(2.5, 0.85 + Math.sqrt(points) / 27);
}

/** The bubbles that have been knocked down, until they have fallen off the field. */
export class Falling {
  private readonly fallers: Faller[] = [];
  private readonly sparks: Burst;
  private readonly blast: Burst;
  private readonly freed: SpriteImage;

  constructor(
    private readonly scene: Scene,
    private readonly bubbleSprites: BubbleSprites,
  ) {
    this.sparks = { image: scene.effects.spark, speed: 190, lifetime: 0.45, gravity: 200 };
    this.blast = { image: scene.effects.dot, speed: 460, lifetime: 0.5, gravity: 200 };
    this.freed = scene.atlas.add(PICTURE_SIDE, PICTURE_SIDE, paintFreed);
  }

  reset(): void {
    this.fallers.length = 0;
  }

  /** Lets the bubbles of one shot fall, with their points. A captive slips out of its cage, and floats away. */
  add(bubbles: readonly Fallen[], points: number): void {
    bubbles.forEach((fallen, order) => {
      if (fallen.bubble === 'captive') {
        this.fallers.push({
          ...fallen,
          vx: between(-40, 40),
          vy: FREED_DIP_PX,
          spin: 0,
          age: 0,
          isFloating: true,
        });
        return;
      }
      const force = { matched: 1, bombed: 1.7, detached: 0.3 }[fallen.cause];
      const spin = this.scene.reducedMotion() ? 0 : between(-5, 5);
      const age = -Math.min(LONGEST_RIPPLE_SECONDS, order * RIPPLE_SECONDS);
      this.fallers.push({
        ...fallen,
        vx: between(-130, 130) * force,
        vy: -between(140, 300) * force,
        spin,
        age,
      });
    });
    const [first] = bubbles;
    if (first && points > 0) this.scene.effects.points(points, first, COLOURS.yellow, pointsScale(points));
  }

  /** Lets bubbles float up and away. */
  addFloating(bubbles: readonly Fallen[]): void {
    for (const bubble of bubbles)
      this.fallers.push({
        ...bubble,
        vx: between(-50, 50),
        vy: between(-60, 0),
        spin: 0,
        age: 0,
        isFloating: true,
      });
  }

  draw(seconds: number): void {
    let kept = 0;
    for (const faller of this.fallers) {
      if (faller.age <= 0 && faller.age + seconds > 0) this.comeLoose(faller);
      faller.age += seconds;
      if (faller.age > 0) {
        faller.vy += (faller.isFloating ? -BUOYANCY_PX : GRAVITY_PX) * seconds;
        faller.x += faller.vx * seconds;
        faller.y += faller.vy * seconds;
      }
      if (faller.bubble === 'captive') this.scene.sprites.draw(this.freed, faller.x, faller.y);
      else
        this.bubbleSprites.draw(
          faller.bubble,
          faller.x,
          faller.y,
          faller.isFloating ? 'blinking' : 'screaming',
          1,
          faller.spin * Math.max(0, faller.age),
        );
      const isGone = faller.isFloating
        ? faller.y < -2 * RADIUS
        : faller.y >= this.scene.field.height + 2 * RADIUS;
      if (!isGone) this.fallers[kept++] = faller;
    }
    this.fallers.length = kept;
  }

  private comeLoose(faller: Faller): void {
    const { effects } = this.scene;
    const { bubble, cause } = faller;
    const colour = lighten(lookOf(bubble).colour, 0.35);
    effects.burst(this.sparks, faller, RADIUS * 0.7, colour, cause === 'detached' ? 2 : 7);
    if (bubble === 'captive') effects.celebrate(faller, 1);
    if (cause === 'matched') effects.ring(faller, RADIUS, 1.7 * RADIUS, 0.22, colour);
    if (cause === 'matched' && bubble === 'wild') {
      for (const candy of CANDY) effects.burst(this.sparks, faller, RADIUS, candy, 3, 1.5);
    } else if (cause === 'bombed' && bubble === 'bomb') {
      effects.ring(faller, RADIUS, 4 * RADIUS, 0.3, COLOURS.yellow);
      effects.burst(this.blast, faller, RADIUS / 2, COLOURS.orange, 26, 1.6);
    }
  }
}
