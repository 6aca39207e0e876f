import type { Point } from '#shared/engine/geometry';
import { DIAMETER, type Board } from '#shared/games/bubble-shooter/board/board';
import { bossCentre, type Boss } from '#shared/games/bubble-shooter/modes/journey/boss';
import type { Burst } from '../../../../stage/effects';
import type { Scene } from '../../../../stage/scene';
import type { SpriteImage } from '../../../../stage/sprite';
import type { Frame } from '../../../../stage/view';
import type { Costume } from '../../../../theme/balloon';
import { COLOURS } from '../../../../theme/tokens';
import { BOSS_SIZE, paintBoss, type BossMood } from './bosses';

const HURT_SECONDS = 0.7;

/** How quickly it glides to its post, as a share of the way a second. */
const GLIDE_RATE = 11;

/** How long a beaten boss whizzes about as it loses its air. */
const DEFLATE_SECONDS = 1.4;

/** Draws a boss: it glides from post to post, winces at a hit, and deflates when it is beaten. */
export class BossView {
  private readonly images: Record<BossMood, SpriteImage>;
  private readonly sparks: Burst;
  private x: number | undefined;
  private sinceHit = Infinity;

  constructor(
    private readonly scene: Scene,
    costume: Costume,
  ) {
    const image = (mood: BossMood): SpriteImage =>
      scene.atlas.add(BOSS_SIZE.width, BOSS_SIZE.height, (brush) => paintBoss(brush, costume, mood));
    this.images = { smug: image('smug'), restless: image('restless'), hurt: image('hurt') };
    this.sparks = { image: scene.effects.spark, speed: 320, lifetime: 0.6, gravity: 300 };
  }

  reset(): void {
    this.x = undefined;
    this.sinceHit = Infinity;
  }

  hit(place: Point): void {
    const { effects } = this.scene;
    this.sinceHit = 0;
    effects.ring(place, 1.5 * DIAMETER, 3 * DIAMETER, 0.35, COLOURS.white);
    effects.burst(this.sparks, place, DIAMETER, COLOURS.yellow, 18, 1.5);
  }

  draw(boss: Boss, board: Board, { seconds, time }: Frame): void {
    const { sprites, reducedMotion } = this.scene;
    const { x, y } = bossCentre(boss, board);
    this.sinceHit += seconds;
    const from = reducedMotion() ? x : (this.x ?? x);
    this.x = from + (x - from) * Math.min(1, GLIDE_RATE * seconds);
    if (boss.hearts === 0) {
      this.drawDeflating(x, y);
      return;
    }
    const mood = this.sinceHit < HURT_SECONDS ? 'hurt' : boss.patience === 1 ? 'restless' : 'smug';
    const shake = mood === 'smug' || reducedMotion() ? 0 : 2 * Math.sin(time * 30);
    sprites.draw(this.images[mood], this.x + shake, y).snap();
  }

  private drawDeflating(x: number, y: number): void {
    const share = this.sinceHit / DEFLATE_SECONDS;
    if (share >= 1) return;
    const whirl = this.scene.reducedMotion() ? 0 : share;
    this.scene.sprites
      .draw(
        this.images.hurt,
        x + 170 * whirl * Math.sin(whirl * 13),
        y + 260 * whirl * Math.abs(Math.cos(whirl * 7)),
      )
      .scale(1 - share)
      .turn(whirl * 14);
  }
}
