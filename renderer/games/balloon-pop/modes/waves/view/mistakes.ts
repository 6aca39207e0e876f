import { clamp, type Point } from '#shared/engine/geometry';
import type { Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import type { WavesEvent } from '#shared/games/balloon-pop/modes/waves/state';
import type { Scene } from '../../../../../stage/scene';
import type { SpriteImage } from '../../../../../stage/sprite';
import { drawRound, type Art } from './sprites';

/** How long the sign of each mistake is shown. */
const SECONDS = { miss: 0.45, escape: 0.9, culprit: 1.4 };

const FADE_SECONDS = 0.25;

/** Shows what went wrong, and where: a miss, an escape, and the balloon that cost a heart. */
export class MistakesView {
  private signs: (Point & { image: SpriteImage; left: number })[] = [];
  private culprit: { balloon: Placed; left: number } | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly art: Art,
  ) {}

  react(event: WavesEvent): void {
    const { art, signs } = this;
    const { width, height } = this.scene.field;
    if (event.type === 'missed') signs.push({ ...event.click, image: art.miss, left: SECONDS.miss });
    if (event.type === 'escaped')
      signs.push({
        x: clamp(event.balloon.x, 20, width - 20),
        y: height - 22,
        image: art.escape,
        left: SECONDS.escape,
      });
    if (event.type === 'heart-lost') {
      const { culprit } = event;
      // One that has left peeps over the edge.
      const place = { x: clamp(culprit.x, 0, width), y: Math.min(culprit.y, height - culprit.radius / 2) };
      this.culprit = { balloon: { ...culprit, ...place }, left: SECONDS.culprit };
    }
  }

  /** Lets some seconds pass. The culprit of a lost run stays. */
  draw(seconds: number, time: number, isLost: boolean): void {
    this.signs = this.signs.filter((sign) => (sign.left -= seconds) > 0);
    for (const { image, x, y, left } of this.signs)
      this.scene.sprites.draw(image, x, y).fade(left / FADE_SECONDS);
    if (this.culprit && !isLost && (this.culprit.left -= seconds) <= 0) this.culprit = undefined;
    if (this.culprit) this.drawCulprit(this.culprit.balloon, time, isLost);
  }

  reset(): void {
    this.signs = [];
    this.culprit = undefined;
  }

  private drawCulprit(balloon: Placed, time: number, isLost: boolean): void {
    const { sprites, effects } = this.scene;
    const { kind, x, y, radius } = balloon;
    if (isLost && kind !== 'giant') drawRound(sprites, this.art.bodies[kind], x, y, radius);
    effects.pointOut(sprites, balloon, radius + 4, time);
    sprites.draw(this.art.brokenHeart, x, isLost ? y - radius - 36 : y).scale(Math.min(1, radius / 26));
  }
}
