import { explosionRadius, type Explosion } from '#shared/games/chain-reaction/modes/puzzles/explosions';
import { MAGNET } from '#shared/games/chain-reaction/modes/puzzles/pieces';
import type { PuzzleEvent } from '#shared/games/chain-reaction/modes/puzzles/state';
import { movedBy, type Wall } from '#shared/games/chain-reaction/modes/puzzles/walls';
import type { Burst } from '../../../../../stage/effects';
import type { Scene } from '../../../../../stage/scene';
import { lighten } from '../../../../../theme/colour';
import { COLOURS } from '../../../../../theme/tokens';
import { GEL_ALPHA } from '../../../colours';
import { colourOf } from '../art/pieces';
import { drawDots } from './dots';
import type { Art } from './sprites';
import { cutByWalls, type CutDisc } from './wall-shadows';

const MARK_ALPHA = 0.8;

/** The puffs behind a rocket, and the ticks of flight between two. */
const TRAIL = { puffs: 4, ticks: 9 };

/** How many waves close on a magnet while it draws. */
const MAGNET_WAVES = 2;

/** Draws explosions, each in the look of its ball, and throws their sparks. */
export class ExplosionsView {
  private readonly sparks: Burst;
  private readonly shards: Burst;
  private readonly cuts = new WeakMap<Explosion, CutDisc | undefined>();

  constructor(
    private readonly scene: Scene,
    private readonly art: Art,
  ) {
    this.sparks = { image: scene.effects.dot, speed: 240, lifetime: 0.45, gravity: 0 };
    this.shards = { image: art.shard, speed: 330, lifetime: 0.8, gravity: 520 };
  }

  /** Draws the explosions at a moment that lies `lag` ticks before a tick. */
  draw(explosions: readonly Explosion[], walls: readonly Wall[], tick: number, lag: number): void {
    const now = tick - lag;
    for (const explosion of explosions) {
      const { kind, flight, bornAt } = explosion;
      if (kind === 'magnet' && now < bornAt) this.drawPull(explosion, now);
      else if (flight && tick > bornAt && tick <= flight.until) this.drawFlight(explosion, walls, now, lag);
      else this.drawDisc(explosion, walls, now);
    }
    for (const explosion of explosions) this.drawMark(explosion, now);
  }

  /** Throws the sparks and shards of an event. */
  react(event: PuzzleEvent): void {
    const { effects } = this.scene;
    if (event.type === 'shattered')
      effects.burst(this.shards, event.place, 8, colourOf({ kind: 'glass', group: 0 }), 18, 1.2);
    if (event.type === 'cracked') effects.burst(this.shards, event.place, 10, COLOURS.white, 4, 0.7);
    if (event.type !== 'ignited' && event.type !== 'exploded' && event.type !== 'landed') return;
    const { explosion } = event;
    const colour = lighten(colourOf(explosion), 0.35);
    if (explosion.kind === 'gold') effects.celebrate(explosion, 1);
    else if (explosion.kind === 'armour') effects.burst(this.shards, explosion, 12, colour, 10);
    else
      effects.burst(this.sparks, explosion, explosion.fullRadius / 4, colour, explosion.fullRadius / 10, 0.8);
  }

  private drawDisc(explosion: Explosion, walls: readonly Wall[], now: number): void {
    const { sprites, highContrast } = this.scene;
    const { x, y, fullRadius } = explosion;
    const image = this.art.discs.get(fullRadius);
    const radius = explosionRadius(explosion, now);
    if (!image || radius === 0) return;
    const [size, colour] = [radius / fullRadius, colourOf(explosion)];
    const alpha = highContrast ? 0.85 : GEL_ALPHA;
    const cut = this.cutOf(explosion, radius, (size * image.width) / 2, walls);
    if (!cut) sprites.draw(image, x, y).scale(size).tint(colour).fade(alpha).snap();
    for (const part of cut?.parts ?? [])
      sprites
        .draw(image, x, y)
        .scale(size)
        .turn(cut?.turn ?? 0)
        .crop(part)
        .tint(colour)
        .fade(alpha);
  }

  /** For most of its life an explosion holds, and its cut stays the same. */
  private cutOf(
    explosion: Explosion,
    radius: number,
    halfSide: number,
    walls: readonly Wall[],
  ): CutDisc | undefined {
    if (walls.length === 0) return undefined;
    if (radius < explosion.fullRadius || explosion.flight)
      return cutByWalls(explosion, radius, halfSide, walls);
    if (!this.cuts.has(explosion)) this.cuts.set(explosion, cutByWalls(explosion, radius, halfSide, walls));
    return this.cuts.get(explosion);
  }

  private drawFlight(explosion: Explosion, walls: readonly Wall[], now: number, lag: number): void {
    const { sprites, effects } = this.scene;
    const { bornAt, flight: { step } = { step: { x: 0, y: 0 } } } = explosion;
    for (let puff = 1; puff <= TRAIL.puffs; puff++) {
      const behind = (puff + 1) * TRAIL.ticks;
      const { x, y } = movedBy(explosion, step, -behind - lag);
      if (behind < now - bornAt)
        sprites
          .draw(effects.dot, x, y)
          .scale(3 - puff / 2)
          .tint(COLOURS.orange)
          .fade(0.75 - puff / 8);
    }
    const head = { ...explosion, ...movedBy(explosion, step, -lag) };
    this.drawDisc(head, walls, now);
    sprites.draw(this.art.balls.rocket, head.x, head.y).turn(Math.atan2(step.y, step.x));
  }

  private drawPull(magnet: Explosion, now: number): void {
    const left = Math.min(1, (magnet.bornAt - now) / MAGNET.ticks);
    const colour = lighten(colourOf(magnet), 0.4);
    for (let wave = 0; wave < MAGNET_WAVES; wave++) {
      const out = (2 * left + wave / MAGNET_WAVES) % 1;
      drawDots(this.scene, magnet, MAGNET.reach * out, {
        count: 18,
        size: 0.4 + out / 2,
        colour,
        alpha: 0.9,
      });
    }
    this.scene.sprites.draw(this.art.balls.magnet, magnet.x, magnet.y).scale(1.5 - left / 2);
  }

  /** A slow flame's mark burns down, and so shows how long it has left. */
  private drawMark(explosion: Explosion, now: number): void {
    const { kind, x, y, bornAt, lifetime, fullRadius } = explosion;
    const mark = this.art.marks[kind];
    if (!mark) return;
    const flame = kind === 'slow' ? 1.7 - (1.3 * (now - bornAt)) / lifetime : 1;
    const size = (flame * explosionRadius(explosion, now)) / fullRadius;
    if (size > 0) this.scene.sprites.draw(mark, x, y).scale(size).fade(MARK_ALPHA).snap();
  }
}
