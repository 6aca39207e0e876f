import type { Painter } from '../../../../theme/paint';
import { turned } from '../../../../theme/scenery';
import type { Mover, Place, Pose } from './place';

/** A pose for {@link poseAt} to fill in. */
export function createPose(): Pose {
  return { x: 0, y: 0, scaleX: 1, scaleY: 1, turn: 0, alpha: 1 };
}

/** Overwrites a pose with a mover's at a time in seconds, so that a frame allocates nothing. */
export function poseAt(pose: Pose, mover: Mover, time: number): void {
  pose.x = mover.x;
  pose.y = mover.y;
  pose.scaleX = pose.scaleY = mover.scale ?? 1;
  pose.turn = 0;
  pose.alpha = 1;
  for (const move of mover.motions) move(pose, time + (mover.headStart ?? 0));
}

/** Paints a place with its life standing still, for a picture in which a windmill would else have no sails. */
export function paintStill({ paint, life }: Place): Painter {
  return (brush) => {
    const pose = createPose();
    paint(brush);
    for (const mover of life) {
      poseAt(pose, mover, 0);
      turned(brush, pose.x, pose.y, pose.turn, () => {
        brush.scale(pose.scaleX, pose.scaleY);
        brush.globalAlpha = pose.alpha;
        mover.picture.paint(brush);
      });
    }
  };
}
