import { clamp, isWithin, type Point } from '#shared/engine/geometry';
import { toSeconds } from '#shared/engine/time';
import type { Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import type { Round, WavesEvent, WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { GIANT_WAYS } from '#shared/games/balloon-pop/modes/waves/wave-schema';
import type { Scene } from '../../../../../stage/scene';
import type { SpriteImage } from '../../../../../stage/sprite';
import { GIANT_GRID, GIANT_SKINS, paintPlaster, PLASTERS, type Way } from '../art/giant-bodies';
import { FACE_BOX, type GiantMood } from '../art/giant-faces';
import type { Bursts } from './bursts';
import { addGiant, type GiantArt } from './giant-sprites';
import { moodOf, wearOf } from './giant-state';
import { GIANT_BURST_SECONDS } from './ripple';
import { drawRound } from './sprites';

/** A flinch lasts this long, and shakes a face by so much of the grid. The body stays where it can be hit. */
const FLINCH = { seconds: 0.3, shake: 7 };

/** Where the giants float in the last finale, clear of its title and its cup. */
const GUESTS = { x: [95, 250, 550, 705], y: 235, radius: 62, wear: 0.4 };

/** Where a giant is struck: at the click if that is on it, and else on its rim toward the click. */
function pointOfImpact(giant: Placed, click: Point): Point {
  if (isWithin(giant, click, giant.radius)) return click;
  const share = giant.radius / Math.hypot(click.x - giant.x, click.y - giant.y);
  return { x: giant.x + (click.x - giant.x) * share, y: giant.y + (click.y - giant.y) * share };
}

/** Draws the giants, with their moods, their plasters and their ends. */
export class GiantsView {
  private readonly art: Record<Way, GiantArt>;
  private readonly plaster: SpriteImage;

  private bursting: { giant: Placed; way: Way; due: number }[] = [];
  private now = 0;

  constructor(
    private readonly scene: Scene,
    private readonly bursts: Bursts,
  ) {
    const add = (way: Way): GiantArt => addGiant(scene, way);
    this.art = {
      swells: add('swells'),
      dodges: add('dodges'),
      armoured: add('armoured'),
      splits: add('splits'),
    };
    this.plaster = scene.atlas.add(40, 40, paintPlaster);
  }

  hit(
    { giant, damage, result }: Extract<WavesEvent, { type: 'giant-hit' }>,
    { round, lastHit }: WavesState,
  ): void {
    const way = round.wave.giant?.way;
    if (!way) return;
    const place = pointOfImpact(giant, lastHit ?? giant);
    if (damage === 0) {
      this.bursts.glance(place);
      return;
    }
    this.bursts.hit(place, GIANT_SKINS[way], damage);

    if (result === 'splits') this.bursts.giant(giant, GIANT_SKINS[way], false);
    if (result === 'bursts') this.bursting.push({ giant, way, due: this.now + GIANT_BURST_SECONDS });
  }

  /** Lets some seconds pass, and draws those that are about to burst. */
  drawBursting(seconds: number): void {
    const now = (this.now += seconds);
    for (const { giant, way, due } of this.bursting) {
      const swell = this.scene.reducedMotion() ? 0 : 0.25 * (1 - (due - now) / GIANT_BURST_SECONDS);
      if (due <= now) this.bursts.giant(giant, GIANT_SKINS[way], true);
      else this.drawGiant({ ...giant, radius: giant.radius * (1 + swell) }, way, 'hurt', 1, 1);
    }
    this.bursting = this.bursting.filter(({ due }) => due > now);
  }

  /** Draws a giant that is among these balloons. */
  draw(giant: Placed, balloons: readonly Placed[], round: Round): void {
    const way = round.wave.giant?.way;
    const hitAt = round.giants.find(({ id }) => id === giant.id)?.hitAt ?? -Infinity;
    const flinch = clamp(1 - (toSeconds(round.clock) - hitAt) / FLINCH.seconds, 0, 1);
    const wear = wearOf(round);
    if (way) this.drawGiant(giant, way, moodOf(giant, balloons, flinch > 0, wear), wear, flinch);
  }

  /** All four, patched up, come to cheer in the last finale. */
  drawGuests(time: number): void {
    for (const [index, way] of GIANT_WAYS.entries()) {
      const bob = this.scene.reducedMotion() ? 0 : 10 * Math.sin(3 * time + 2 * index);
      const place = { x: GUESTS.x[index] ?? 0, y: GUESTS.y + bob, radius: GUESTS.radius };
      this.drawGiant(place, way, 'calm', GUESTS.wear, 0);
    }
  }

  reset(): void {
    this.bursting = [];
  }

  private drawGiant(
    { x, y, radius }: Point & { radius: number },
    way: Way,
    mood: GiantMood,
    wear: number,
    flinch: number,
  ): void {
    const { sprites, reducedMotion } = this.scene;
    const { body, knot, faces, radius: painted } = this.art[way];
    const unit = radius / GIANT_GRID;
    const motion = reducedMotion() ? 0 : unit;
    const shake = motion * FLINCH.shake * flinch * Math.sin(this.now * 50);
    const gaze = motion * 3 * Math.sin(this.now * 1.3);
    sprites.draw(knot, x, y + radius + 5 * unit).scale(unit);
    drawRound(sprites, [body], x, y, radius);
    for (const plaster of PLASTERS.slice(0, Math.floor(wear * (PLASTERS.length + 1))))
      sprites
        .draw(this.plaster, x + plaster.x * unit, y + plaster.y * unit)
        .scale(unit)
        .turn(plaster.turn);
    sprites.draw(faces[mood], x + shake + gaze, y + FACE_BOX.y * unit).scale(radius / painted);
  }
}
