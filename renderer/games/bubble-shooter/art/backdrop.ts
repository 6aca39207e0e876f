import {
  boardLeft,
  boardRight,
  CEILING_START_Y,
  FIELD,
  LAUNCHER_Y,
  LINE_Y,
  type Board,
} from '#shared/games/bubble-shooter/board/board';
import { css, darken, lighten, mix } from '../../../theme/colour';
import { paintBulb } from '../../../theme/decorations';
import { at, fill, oval, roundedRect, star, stroke, type Brush, type Painter } from '../../../theme/paint';
import { across, box, downward, mirrored, repeat, shadow, shine } from '../../../theme/scenery';
import { COLOURS, HIGH_CONTRAST_COLOURS } from '../../../theme/tokens';
import { DECK_Y, NEXT_OFFSET_X, NEXT_Y } from './layout';
import { PLATE_HEIGHT } from './machinery';
import type { Place } from './places/place';

/** The thickness of a cabinet's walls, which stand outside its board, in pixels. */
export const WALL_WIDTH = 10;

/** How far the beam and the platform reach past the board, in pixels. */
const OVERHANG = 18;
const BEAM_BOTTOM = CEILING_START_Y - PLATE_HEIGHT;
/** Dark enough for bubbles before snow, and blue enough not to turn grey before a yellow sky. */
const PANE = css(0x05052e, 0.86);

/** A board, and the x of each launcher under it, in pixels. */
export interface Cabinet {
  board: Board;
  launchers: readonly number[];
}

/** The colours of a cabinet. */
interface Finish {
  trim: number;
  body: number;
  pane: string;
}

const PLAIN_FINISH: Finish = {
  trim: HIGH_CONTRAST_COLOURS.line,
  body: HIGH_CONTRAST_COLOURS.raised,
  pane: css(HIGH_CONTRAST_COLOURS.night),
};

function finishIn(colour: number): Finish {
  return { trim: colour, body: mix(0x1a1668, colour, 0.1), pane: PANE };
}

function paintWall(brush: Brush, inside: number, { trim }: Finish): void {
  const x = inside - WALL_WIDTH;
  const roundness = across(brush, x, inside, [
    darken(trim, 0.3),
    lighten(trim, 0.55),
    trim,
    darken(trim, 0.35),
  ]);
  box(brush, x - 1.5, BEAM_BOTTOM, WALL_WIDTH + 1.5, DECK_Y - BEAM_BOTTOM, shadow(0.7));
  box(brush, x, BEAM_BOTTOM, WALL_WIDTH, DECK_Y - BEAM_BOTTOM, roundness);
  for (const y of [BEAM_BOTTOM, LINE_Y - 4, DECK_Y - 12]) {
    box(brush, x - 3, y, WALL_WIDTH + 3, 12, darken(trim, 0.45), 2);
    box(brush, x - 2, y + 1.5, WALL_WIDTH + 1, 8, lighten(trim, 0.25), 2);
  }
}

/** The beam or the platform: a dark panel with a bright edge. */
function paintPanel(brush: Brush, outline: Path2D | string, top: number, { trim, body }: Finish): void {
  stroke(brush, outline, shadow(0.7), 6);
  fill(brush, outline, downward(brush, top, top + 34, [lighten(body, 0.12), body, darken(body, 0.45)]));
  stroke(brush, outline, trim, 3);
}

function paintBeam(brush: Brush, board: Board, finish: Finish): void {
  const [left, right, x] = [boardLeft(board) - OVERHANG, boardRight(board) + OVERHANG, board.centreX];
  const crest = `H${x - 64}q12 0 20-5t20-5h48q12 0 20 5t20 5`;
  paintPanel(
    brush,
    `M${left} ${BEAM_BOTTOM - 2}V27q0-13 13-13${crest}H${right - 13}q13 0 13 13v10z`,
    4,
    finish,
  );
  at(brush, x, 21.5, 1, () => fill(brush, star(5, 11, 5), lighten(finish.trim, 0.35)));
  mirrored(brush, x, () => repeat(left + 18, x - 32, 27, (bulbX) => paintBulb(brush, bulbX, 26)));
}

/** Its front is plain, because hints are written across it. */
function paintPlatform(brush: Brush, board: Board, finish: Finish): void {
  const left = boardLeft(board) - OVERHANG;
  const width = 2 * (board.centreX - left);
  fill(brush, oval(board.centreX, FIELD.height + 6, width / 2 + 24, 11), shadow(0.3));
  mirrored(brush, board.centreX, () =>
    box(brush, left + 12, FIELD.height - 6, 40, 14, darken(finish.body, 0.3), 4),
  );
  paintPanel(brush, roundedRect(left, DECK_Y + 2, width, FIELD.height - DECK_Y - 4, 6), DECK_Y, finish);
  box(brush, left - 3, DECK_Y, width + 6, 5, lighten(finish.trim, 0.25), 2.5);
}

/** The stands of the launcher and of the next bubble. */
function paintStands(brush: Brush, x: number, { trim, body }: Finish): void {
  fill(brush, `M${x - 14} ${LAUNCHER_Y}h28L${x + 24} ${DECK_Y}h-48z`, lighten(body, 0.1));
  fill(brush, `M${x - 14} ${LAUNCHER_Y}h7L${x - 13} ${DECK_Y}h-11z`, shine(0.12));
  box(brush, x - 30, DECK_Y - 6, 60, 9, darken(trim, 0.25), 3);
  box(brush, x + NEXT_OFFSET_X - 19, NEXT_Y + 15, 38, 10, darken(trim, 0.25), 4);
}

function paintCabinet(brush: Brush, { board, launchers }: Cabinet, finish: Finish): void {
  const [left, right] = [boardLeft(board), boardRight(board)];
  box(brush, left, BEAM_BOTTOM, right - left, DECK_Y - BEAM_BOTTOM, finish.pane);
  brush.setLineDash([9, 9]);
  stroke(brush, `M${left + 4} ${LINE_Y + 2}H${right - 4}`, COLOURS.rose, 2.5);
  brush.setLineDash([]);
  for (const x of launchers) paintStands(brush, x, finish);
  mirrored(brush, board.centreX, () => paintWall(brush, left, finish));
  paintBeam(brush, board, finish);
  paintPlatform(brush, board, finish);
}

/** All that stands still behind the bubbles: the place, unless contrast is high, and each board's cabinet. */
export function backdropPainter(place: Place, cabinets: readonly Cabinet[], highContrast: boolean): Painter {
  const finish = highContrast ? PLAIN_FINISH : finishIn(place.colour);
  return (brush) => {
    if (!highContrast) place.paint(brush);
    for (const cabinet of cabinets) paintCabinet(brush, cabinet, finish);
  };
}
