import type { AssistSwitch } from '../../../engine/assists';
import type { CommonInput } from '../../../engine/input';
import { withCommonInputs } from '../../../engine/input-codec';
import type { SeatNumber } from '../../../engine/seats';

/** Which of up to two players acts. The only player of a game is 0. */
export type Player = SeatNumber;

/** What a player does with a launcher. Angles are tenths of a degree clockwise from straight up. */
export type LauncherInput =
  | { type: 'aim'; player: Player; angle: number }
  /** Turns the launcher like `aim`, and fires it. */
  | { type: 'fire'; player: Player; angle: number }
  /** Swaps what the launcher holds with what comes next. */
  | { type: 'swap'; player: Player }
  /** In Together, gives what the launcher holds to the other player. */
  | { type: 'pass'; player: Player };

/** All that can be said to Bubble Shooter. */
export type BubbleInput = LauncherInput | CommonInput;

/** Bubble Shooter's own assists. */
export const ASSISTS = [
  { id: 'noShotTimer', title: 'bubble-shooter.assist.no-shot-timer' },
  { id: 'fullGuide', title: 'bubble-shooter.assist.full-guide' },
] as const satisfies AssistSwitch[];

// Stored runs depend on these numbers. Each is the first player's, and the next is the second's.
const CODE = { aim: 4, fire: 6, swap: 8, pass: 10 } as const;

/** The codec of {@link BubbleInput}. */
export const codec = withCommonInputs<LauncherInput>(
  {
    toNumbers: (input) => [CODE[input.type] + input.player, ...('angle' in input ? [input.angle] : [])],
    fromNumbers(code, next) {
      const player = code % 2 === 0 ? 0 : 1;
      if (code - player === CODE.aim) return { type: 'aim', player, angle: next() };
      if (code - player === CODE.fire) return { type: 'fire', player, angle: next() };
      if (code - player === CODE.swap) return { type: 'swap', player };
      return code - player === CODE.pass ? { type: 'pass', player } : undefined;
    },
  },
  ASSISTS,
);
