import type { Point } from '#shared/engine/geometry';
import type { Puzzle } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import { cornersOf, type Track } from '#shared/games/chain-reaction/modes/puzzles/tracks';
import type { Wall } from '#shared/games/chain-reaction/modes/puzzles/walls';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import { css } from '../../../../../theme/colour';
import { at, fill, oval, roundedRect, stroke, type Brush } from '../../../../../theme/paint';
import { COLOURS } from '../../../../../theme/tokens';
import { FIELD_COLOURS } from '../../../colours';
import { colourOf, paintBallAt, turnOf } from './pieces';

/** How thick a wall is drawn, in pixels. */
export const WALL_PX = 10;

const BRICK = { face: 0xd9c3a0, joint: 0x7a6244, pitch: 16 };

/** In a thumbnail balls are this much larger, and tracks that much thicker, or they would be lost. */
const THUMBNAIL_SCALE = { ball: 1.6, track: 3 };

function lineThrough(corners: readonly Point[]): string {
  return `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}`;
}

/** Paints a lane, a ring or a pen, faintly. A lane has a stop at each end. */
export function paintTrack(brush: Brush, track: Track, highContrast: boolean, width = 2): void {
  const ink = highContrast ? 0x9a9a9a : 0x474747;
  if (track.type === 'ring') {
    stroke(brush, oval(track.centre.x, track.centre.y, track.radius), ink, width);
    return;
  }
  const corners = cornersOf(track);
  if (track.type === 'pen') fill(brush, lineThrough(corners), css(COLOURS.white, 0.035));
  stroke(brush, lineThrough(corners), ink, width);
  const ends = track.type === 'lane' ? [corners[0], corners.at(-1)] : [];
  for (const end of ends) if (end) fill(brush, oval(end.x, end.y, 2 * width), ink);
}

/** Paints walls of pale bricks. */
export function paintWalls(brush: Brush, walls: readonly Wall[]): void {
  const lines = walls.map(({ from, to }) => lineThrough([from, to])).join('');
  stroke(brush, lines, BRICK.face, WALL_PX);
  brush.save();
  brush.lineCap = 'butt';
  brush.strokeStyle = css(BRICK.joint);
  brush.lineDashOffset = BRICK.pitch / 2;
  brush.setLineDash([1.5, BRICK.pitch - 1.5]);
  brush.stroke(new Path2D(lines));
  brush.restore();
}

/** Paints all of a level that never moves, from the field's top left corner. */
export function paintLayout(
  brush: Brush,
  { tracks, walls }: Puzzle,
  highContrast: boolean,
  trackWidth?: number,
): void {
  fill(brush, roundedRect(0, 0, FIELD.width, FIELD.height, 0), FIELD_COLOURS.plain);
  for (const track of tracks) paintTrack(brush, track, highContrast, trackWidth);
  paintWalls(brush, walls);
}

/** Paints a level as it starts, to be shown small. */
export function paintThumbnail(brush: Brush, puzzle: Puzzle, highContrast: boolean): void {
  paintLayout(brush, puzzle, highContrast, 2 * THUMBNAIL_SCALE.track);
  for (const ball of puzzle.balls) {
    const { kind, start } = ball;
    const colour = highContrast ? COLOURS.white : colourOf(ball);
    at(brush, start.x, start.y, THUMBNAIL_SCALE.ball, () =>
      paintBallAt(brush, kind, { x: 0, y: 0 }, colour, turnOf(kind, start.heading)),
    );
  }
}
