import { pointsAt } from '#shared/games/chain-reaction/modes/classic/explosions';
import type { Explosion } from '#shared/games/chain-reaction/modes/classic/state';
import { DIGIT_PITCH_PX, glyphCount } from '../../../../stage/number-sprites';

const MOST_WIDTH_PX = 62;
const MOST_SCALE = 0.8;

/** The height of a label, with the gap to the next. */
const LINE_PX = 16;
const GAP_PX = 4;

/** Where on its explosion a label may stand, in lines below the middle. */
const LINES = [0, -1, 1];

/** An explosion's points, and where they are written. */
export interface PointsLabel {
  explosion: Explosion;
  points: number;
  scale: number;
  /** How far below the explosion's centre it stands, in pixels. */
  offsetY: number;
  width: number;
}

function overlap(a: PointsLabel, b: PointsLabel): boolean {
  return (
    Math.abs(a.explosion.x - b.explosion.x) < (a.width + b.width) / 2 + GAP_PX &&
    Math.abs(a.explosion.y + a.offsetY - b.explosion.y - b.offsetY) < LINE_PX
  );
}

/** The points of a chain, laid out so that none lies on another. Where there is no room, the older gives way. */
export class PointsLabels {
  private labels: PointsLabel[] = [];
  private latest: Explosion | undefined;

  /** The labels of these explosions, which are in the order of their birth. */
  of(explosions: readonly Explosion[]): readonly PointsLabel[] {
    const known = this.latest ? explosions.lastIndexOf(this.latest) + 1 : 0;
    if (known === 0) this.labels.length = 0;
    const oldest = explosions[0]?.bornAt ?? Infinity;
    while (this.labels[0] && this.labels[0].explosion.bornAt < oldest) this.labels.shift();
    for (const explosion of explosions.slice(known)) if (explosion.depth > 0) this.add(explosion);
    this.latest = explosions.at(-1);
    return this.labels;
  }

  private add(explosion: Explosion): void {
    const points = pointsAt(explosion.depth);
    const fullWidth = glyphCount(points) * DIGIT_PITCH_PX;
    const scale = Math.min(MOST_SCALE, MOST_WIDTH_PX / fullWidth);
    const centred = { explosion, points, scale, offsetY: 0, width: fullWidth * scale };
    const free = LINES.map((line) => ({ ...centred, offsetY: line * LINE_PX })).find((label) =>
      this.labels.every((other) => !overlap(label, other)),
    );
    if (!free) this.labels = this.labels.filter((other) => !overlap(centred, other));
    this.labels.push(free ?? centred);
  }
}
