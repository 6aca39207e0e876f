import { PooledSprite, type SpriteImage } from './sprite';

/** A sprite that flies by itself until its time is up. Set its fields right after {@link Particles.emit}. */
export class Particle<Image extends SpriteImage = SpriteImage> extends PooledSprite<Image> {
  /** In pixels a second. */
  vx = 0;
  vy = 0;
  /** In pixels a second squared. */
  gravity = 0;
  /** The share of its velocity that it loses in a second. */
  drag = 0;
  /** In radians a second. */
  spin = 0;
  /** Its scale at birth and at death. */
  fromScale = 1;
  toScale = 1;
  /** Its opacity until it starts to fade. */
  alpha = 1;
  /** The share of its life after which it fades. */
  fadesFrom = 0.5;
  /** In seconds; while it is below 0 the particle stands still. */
  age = 0;
  lifetime = 1;

  /** Makes a pooled particle as good as new. */
  revive(image: Image, x: number, y: number, lifetime: number): this {
    this.vx = this.vy = this.gravity = this.drag = this.spin = this.age = 0;
    this.fromScale = this.toScale = this.alpha = 1;
    this.fadesFrom = 0.5;
    this.lifetime = lifetime;
    return this.reset(image, x, y);
  }

  /** Flies on for some seconds. */
  fly(seconds: number): void {
    this.age += seconds;
    if (this.age > 0) {
      const kept = Math.max(0, 1 - this.drag * seconds);
      this.vx *= kept;
      this.vy = this.vy * kept + this.gravity * seconds;
      this.x += this.vx * seconds;
      this.y += this.vy * seconds;
      this.rotation += this.spin * seconds;
    }
    const spent = Math.max(0, this.age / this.lifetime);
    this.scale(this.fromScale + (this.toScale - this.fromScale) * spent);
    this.fade(spent <= this.fadesFrom ? this.alpha : (this.alpha * (1 - spent)) / (1 - this.fadesFrom));
  }
}

/** Pooled particles. */
export class Particles<Image extends SpriteImage = SpriteImage> {
  /** In the order of their birth, which is the order in which they are drawn. */
  readonly alive: Particle<Image>[] = [];
  private readonly spare: Particle<Image>[] = [];

  /** Starts a particle that lives for some seconds. */
  emit(image: Image, x: number, y: number, lifetime: number): Particle<Image> {
    const particle = this.spare.pop() ?? new Particle(image);
    this.alive.push(particle);
    return particle.revive(image, x, y, lifetime);
  }

  /** Moves every particle on by some seconds, and returns the spent ones to the pool. */
  update(seconds: number): void {
    let kept = 0;
    for (const particle of this.alive) {
      particle.fly(seconds);
      if (particle.age < particle.lifetime) this.alive[kept++] = particle;
      else this.spare.push(particle);
    }
    this.alive.length = kept;
  }

  /** Ends every particle at once. */
  clear(): void {
    for (const particle of this.alive) this.spare.push(particle);
    this.alive.length = 0;
  }
}
