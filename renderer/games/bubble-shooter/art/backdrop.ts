import {
  boardLeft,
  boardRight,
  CEILING_START_Y,
  FIELD,
  LAUNCHER_Y,
  LINE_Y,
  type Board,
} from '#shared/games/bubble-shooter/board/board';
import { css } from '../../../theme/colour';
import { fill, roundedRect, stroke, type Brush, type Painter } from '../../../theme/paint';
import { COLOURS, HIGH_CONTRAST_COLOURS } from '../../../theme/tokens';
import { paintLandscape } from './landscapes';
import { DECK_Y, NEXT_OFFSET_X, NEXT_Y } from './layout';
import { PLATE_HEIGHT } from './machinery';

const { width: WIDTH, height: HEIGHT } = FIELD;
const TOP = CEILING_START_Y - PLATE_HEIGHT;

/** A wall's glow and core, from the outside in: colour, opacity and width in pixels. */
const WALL = [
  [COLOURS.cyan, 0.08, 17],
  [COLOURS.cyan, 0.16, 10],
  [COLOURS.cyan, 1, 4],
  [COLOURS.white, 0.8, 1.2],
] as const;

type Palette = Record<keyof typeof HIGH_CONTRAST_COLOURS, number>;

function paintBoardFrame(brush: Brush, board: Board, palette: Palette): void {
  const [left, right, x] = [boardLeft(board), boardRight(board), board.centreX];
  const walls = `M${left - 2.5} ${TOP}V${DECK_Y}M${right + 2.5} ${TOP}V${DECK_Y}`;
  fill(brush, roundedRect(left, TOP, right - left, DECK_Y - TOP, 0), css(palette.night, 0.72));
  for (const [colour, opacity, width] of WALL) stroke(brush, walls, css(colour, opacity), width);
  brush.setLineDash([9, 9]);
  stroke(brush, `M${left + 4} ${LINE_Y + 2}H${right - 4}`, COLOURS.rose, 2.5);
  brush.setLineDash([]);
  fill(brush, `M${x - 14} ${LAUNCHER_Y}h28L${x + 24} ${DECK_Y}h-48z`, palette.raised);
  fill(brush, roundedRect(x + NEXT_OFFSET_X - 19, NEXT_Y + 15, 38, 10, 4), palette.line);
}

/** What a backdrop shows. */
export interface BackdropPlan {
  boards: readonly Board[];
  level: number;
  /** Which of the ten landscapes, from 0. */
  landscape: number;
  highContrast: boolean;
}

/** All that stands still behind the bubbles: the landscape, the walls, the line and the deck. */
export function backdropPainter({ boards, level, landscape, highContrast }: BackdropPlan): Painter {
  const palette = highContrast ? HIGH_CONTRAST_COLOURS : COLOURS;
  // Behind a board, the moon would look like one more bubble.
  const beside = Math.min(...boards.map(boardLeft)) / 2;
  const moonX = boards.length > 1 ? WIDTH / 2 : Math.abs((level % 2) * WIDTH - beside);
  return (brush) => {
    if (!highContrast) paintLandscape(brush, landscape, level, moonX);
    for (const board of boards) paintBoardFrame(brush, board, palette);
    fill(brush, `M0 0h${WIDTH}v${TOP}H0zM0 ${DECK_Y}h${WIDTH}V${HEIGHT}H0z`, palette.panel);
    stroke(brush, `M0 ${TOP - 1}h${WIDTH}M0 ${DECK_Y + 1}h${WIDTH}`, palette.line, 2);
  };
}
