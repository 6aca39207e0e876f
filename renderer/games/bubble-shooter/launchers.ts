import { isWithin } from '#shared/engine/geometry';
import type { Player } from '#shared/engine/input';
import { LAUNCHER_Y } from '#shared/games/bubble-shooter/board';
import { SHOT_TIMER_TICKS } from '#shared/games/bubble-shooter/launcher';
import { MAX_AIM_TENTHS } from '#shared/games/bubble-shooter/path';
import type { BubbleState, Side } from '#shared/games/bubble-shooter/state';
import type { Launchers } from '../presentation';
import { NEXT_OFFSET_X, NEXT_Y } from './layout';

/** Larger than the bubble, for a finger. */
const NEXT_REACH_PX = 30;

function sideOf({ sides }: BubbleState, player: Player): Side {
  return sides[player] ?? sides[0];
}

/** What the controls must know of Bubble Shooter's launchers. */
export const launchers: Launchers<BubbleState> = {
  maxAngle: MAX_AIM_TENTHS,
  people: ({ mode }) => (mode === 'versus-friend' ? 2 : 1),
  pivot: (state, player) => ({ x: sideOf(state, player).board.centreX, y: LAUNCHER_Y }),
  aim: (state, player) => sideOf(state, player).aim,
  isAboutToFire: (state, player) => sideOf(state, player).readyTicks === SHOT_TIMER_TICKS - 1,
  isOnNext: (state, player, place) =>
    isWithin(place, { x: sideOf(state, player).board.centreX + NEXT_OFFSET_X, y: NEXT_Y }, NEXT_REACH_PX),
};
