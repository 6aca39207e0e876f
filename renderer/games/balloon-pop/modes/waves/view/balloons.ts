import { BLAST_PX, isRed, type Placed } from '#shared/games/balloon-pop/modes/waves/balloons';
import type { Round } from '#shared/games/balloon-pop/modes/waves/state';
import type { Scene } from '../../../../../stage/scene';
import { TURN } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { PAINTED_RADIUS } from '../../../art/balloon';
import { createTails, type DrawTail } from '../../../art/tails';
import type { SmallKind } from '../art/balloons';
import { drawRound, type Art } from './sprites';

const REACH_DOTS = 32;

/** How far an outline stands out from its balloon, and how much further in high contrast, in pixels. */
const HALO_PX = { safe: 5.5, unsafe: 10, bold: 3 };

/** Draws the balloons that are no giants, and the outlines of all. Times are seconds, for decoration. */
export class BalloonsView {
  private readonly drawTail: DrawTail;

  constructor(
    private readonly scene: Scene,
    private readonly art: Art,
  ) {
    this.drawTail = createTails(scene);
  }

  /** What lies behind every body: strings, and the reach of bombs. */
  drawBehind(balloons: readonly Placed[], time: number): void {
    for (const balloon of balloons) {
      if (balloon.kind !== 'giant')
        this.drawTail(balloon, this.art.knots[balloon.kind], balloon.id * 0.37, time);
      if (balloon.kind === 'bomb') this.drawReach(balloon, time);
    }
  }

  /** One outline round a whole chain, drawn before its bodies. It is jagged if the chain has a red. */
  drawOutline(chain: readonly Placed[]): void {
    const look = chain.some(isRed) ? 'unsafe' : 'safe';
    const width = HALO_PX[look] + (this.scene.highContrast ? HALO_PX.bold : 0);
    for (const { x, y, radius } of chain)
      drawRound(this.scene.sprites, this.art.halos[look], x, y, radius + width);
  }

  /** A warning sign on each red of a chain. */
  drawWarnings(chain: readonly Placed[]): void {
    for (const { x, y, radius } of chain.filter(isRed))
      this.scene.sprites.draw(this.art.warning, x + 0.75 * radius, y - 0.85 * radius);
  }

  drawBody(balloon: Placed, kind: SmallKind, { falling }: Round, time: number): void {
    const { art, scene } = this;
    const { id, x, y, radius } = balloon;
    const hasOneInside = kind === 'nested' && falling.find((each) => each.id === id)?.inside === 1;
    const size = radius / PAINTED_RADIUS;
    if (kind === 'bomb') scene.sprites.draw(art.fuse, x, y - radius - 11 * size).scale(size);
    drawRound(scene.sprites, hasOneInside ? art.lastNested : art.bodies[kind], x, y, radius);
    if (kind === 'bomb') this.drawTwinkle(x + 9 * size, y - radius - 19 * size, COLOURS.yellow, 3 * time);
    if (kind === 'gold') this.drawTwinkle(x + 0.8 * radius, y - 0.8 * radius, COLOURS.white, time + id);
  }

  private drawTwinkle(x: number, y: number, colour: number, time: number): void {
    const { sprites, effects, reducedMotion } = this.scene;
    const turn = reducedMotion() ? 0 : 3 * time;
    sprites
      .draw(effects.spark, x, y)
      .tint(colour)
      .turn(turn)
      .scale(1.3 + 0.25 * Math.sin(turn));
  }

  private drawReach({ x, y }: Placed, time: number): void {
    const { sprites, highContrast, reducedMotion } = this.scene;
    const first = reducedMotion() ? 0 : 0.15 * time;
    for (let dot = 0; dot < REACH_DOTS; dot++) {
      const angle = first + (dot * TURN) / REACH_DOTS;
      sprites
        .draw(this.art.reach, x + BLAST_PX * Math.cos(angle), y + BLAST_PX * Math.sin(angle))
        .fade(highContrast ? 1 : 0.65);
    }
  }
}
