import type { JSX } from 'preact';
import {
  boardLeft,
  boardRight,
  CEILING_START_Y,
  FIELD,
  LAUNCHER_Y,
  LINE_Y,
  type Board,
} from '#shared/games/bubble-shooter/board/board';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import { useLive } from '../../../widgets/hud';
import type { LiveProps } from '../../../play/presentation';
import { PLATE_HEIGHT } from '../art/machinery';
import { DECK_Y, NEXT_OFFSET_X, NEXT_Y } from '../art/layout';
import { Scenery } from './scenery';
import { useLook } from '../../../widgets/look';

const { width: WIDTH, height: HEIGHT } = FIELD;
const TOP = CEILING_START_Y - PLATE_HEIGHT;

interface BackdropProps extends LiveProps<BubbleState> {
  /** Which of the ten landscapes a level is set in, from 0. */
  landscapeOf: (level: number) => number;
}

function BoardFrame({ board }: { board: Board }): JSX.Element {
  const [left, right, x] = [boardLeft(board), boardRight(board), board.centreX];
  const walls = `M${left - 2.5} ${TOP}V${DECK_Y}M${right + 2.5} ${TOP}V${DECK_Y}`;
  return (
    <g fill="none">
      <rect x={left} y={TOP} width={right - left} height={DECK_Y - TOP} fill="var(--night)" opacity=".72" />
      <path d={walls} stroke="var(--cyan)" stroke-width="17" opacity=".08" />
      <path d={walls} stroke="var(--cyan)" stroke-width="10" opacity=".16" />
      <path d={walls} stroke="var(--cyan)" stroke-width="4" />
      <path d={walls} stroke="var(--white)" stroke-width="1.2" opacity=".8" />
      <path
        d={`M${left + 4} ${LINE_Y + 2}H${right - 4}`}
        stroke="var(--rose)"
        stroke-width="2.5"
        stroke-dasharray="9 9"
        stroke-linecap="round"
      />
      <path d={`M${x - 14} ${LAUNCHER_Y}h28L${x + 24} ${DECK_Y}h-48z`} fill="var(--raised)" />
      <rect x={x + NEXT_OFFSET_X - 19} y={NEXT_Y + 15} width="38" height="10" rx="4" fill="var(--line)" />
    </g>
  );
}

/** All that stands still behind the bubbles: the landscape, the walls, the line and the deck. */
export function Backdrop({ live, landscapeOf }: BackdropProps): JSX.Element {
  const { highContrast } = useLook();
  const sides = useLive(live, (state) => state.sides);
  const level = useLive(live, (state) => state.level);
  // Behind a board, the moon would look like one more bubble.
  const beside = boardLeft(sides[0].board) / 2;
  const moonX = sides.length > 1 ? WIDTH / 2 : Math.abs((level % 2) * WIDTH - beside);
  return (
    <svg class="backdrop" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      {!highContrast.value && <Scenery landscape={landscapeOf(level)} seed={level} moonX={moonX} />}
      {sides.map(({ player, board }) => (
        <BoardFrame key={player} board={board} />
      ))}
      <path d={`M0 0h${WIDTH}v${TOP}H0zM0 ${DECK_Y}h${WIDTH}V${HEIGHT}H0z`} fill="var(--panel)" />
      <path d={`M0 ${TOP - 1}h${WIDTH}M0 ${DECK_Y + 1}h${WIDTH}`} stroke="var(--line)" stroke-width="2" />
    </svg>
  );
}
