import { boardLeft, boardRight, FIELD } from '#shared/games/bubble-shooter/board/board';
import type { Side } from '#shared/games/bubble-shooter/rules/state';
import type { Scene } from '../../../stage/scene';
import type { SpriteImage } from '../../../stage/sprite';
import { backdropPainter, WALL_WIDTH } from '../art/backdrop';
import type { LifePicture, Mover, Place, Pose } from '../art/places/place';
import { createPose, poseAt } from '../art/places/pose';

/** Where a side stands. */
type Standing = Pick<Side, 'board' | 'launcherX'>;

/** A moving thing fades over this many pixels as it nears a cabinet or the field's edge. */
const FADE_PX = 12;

/** The pixels between a posed picture and the nearest cabinet or edge of the field; negative if they overlap. */
function clearance({ width, height }: LifePicture, pose: Pose, sides: readonly Standing[]): number {
  const halfWidth = Math.abs(width * pose.scaleX) / 2;
  const halfHeight = Math.abs(height * pose.scaleY) / 2;
  const cos = Math.abs(Math.cos(pose.turn));
  const sin = Math.abs(Math.sin(pose.turn));
  let roomX = Math.min(pose.x, FIELD.width - pose.x);
  for (const { board } of sides)
    roomX = Math.min(roomX, Math.max(boardLeft(board) - pose.x, pose.x - boardRight(board)) - WALL_WIDTH);
  const roomY = Math.min(pose.y, FIELD.height - pose.y);
  return Math.min(roomX - halfWidth * cos - halfHeight * sin, roomY - halfWidth * sin - halfHeight * cos);
}

/** Shows the place in which the boards stand: its scenery, and the things that move in it. */
export class PlaceView {
  private readonly images = new Map<LifePicture, SpriteImage>();
  private readonly pose = createPose();
  private shown: { place: Place; widths: readonly number[] } | undefined;

  /** Adds the pictures of every place that it may be asked to draw. */
  constructor(
    private readonly scene: Scene,
    places: readonly Place[],
  ) {
    if (scene.highContrast) return;
    for (const picture of new Set(places.flatMap(({ life }) => life.map((mover) => mover.picture))))
      this.images.set(picture, scene.atlas.add(picture.width, picture.height, picture.paint));
  }

  /** Draws a place at a time in seconds. Call it first in a frame, since all else lies in front. */
  draw(place: Place, sides: readonly Standing[], time: number): void {
    const { scene } = this;
    if (!this.isShowing(place, sides)) this.showBackdrop(place, sides);
    const moment = scene.reducedMotion() ? 0 : time;
    for (const mover of place.life) this.drawMover(mover, sides, moment);
  }

  private isShowing(place: Place, sides: readonly Standing[]): boolean {
    const { shown } = this;
    if (shown?.place !== place || shown.widths.length !== sides.length) return false;
    for (let side = 0; side < sides.length; side++)
      if (sides[side]?.board.width !== shown.widths[side]) return false;
    return true;
  }

  private showBackdrop(place: Place, sides: readonly Standing[]): void {
    const cabinets = [...new Set(sides.map(({ board }) => board))].map((board) => ({
      board,
      launchers: sides.filter((side) => side.board === board).map(({ launcherX }) => launcherX),
    }));
    this.shown = { place, widths: sides.map(({ board }) => board.width) };
    this.scene.background = backdropPainter(place, cabinets, this.scene.highContrast);
  }

  private drawMover(mover: Mover, sides: readonly Standing[], time: number): void {
    const image = this.images.get(mover.picture);
    if (!image) return;
    const { pose } = this;
    poseAt(pose, mover, time);
    const alpha = pose.alpha * Math.min(1, clearance(mover.picture, pose, sides) / FADE_PX);
    if (alpha <= 0) return;
    this.scene.sprites
      .draw(image, pose.x, pose.y)
      .scale(pose.scaleX, pose.scaleY)
      .turn(pose.turn)
      .fade(alpha);
  }
}
