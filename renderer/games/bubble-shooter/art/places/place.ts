import type { Size } from '#shared/engine/geometry';
import type { Painter } from '../../../../theme/paint';

/** The small picture of something that moves, painted about its centre. */
export interface LifePicture extends Size {
  readonly paint: Painter;
}

/** Where and how a moving thing is drawn in one frame. */
export interface Pose {
  x: number;
  y: number;
  scaleX: number;
  scaleY: number;
  /** Clockwise, in radians. */
  turn: number;
  /** Its opacity, 0–1. */
  alpha: number;
}

/** Changes a pose to suit a time in seconds. At time 0 it gives a good still picture. */
export type Motion = (pose: Pose, time: number) => void;

/** One moving thing, with the point of the field about which it moves. */
export interface Mover {
  readonly picture: LifePicture;
  readonly x: number;
  readonly y: number;
  /** Applied in order. */
  readonly motions: readonly Motion[];
  readonly scale?: number;
  /** The seconds by which it runs ahead, which keeps like things out of step. */
  readonly headStart?: number;
}

/** Where a board stands. */
export interface Place {
  /** Paints the still scenery from the field's top left corner, to 400 px past each of its edges. */
  readonly paint: Painter;
  /** The light 0xRRGGBB colour that trims the board's cabinet and the level map. */
  readonly colour: number;
  /** What moves, from back to front. */
  readonly life: readonly Mover[];
}
