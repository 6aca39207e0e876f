import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Control, Hint } from '../../../input/control-names';

const AIM: Control = {
  pointer: 'control.pointer',
  touch: 'control.drag',
  keyboard: ['left', 'right'],
  gamepad: 'stick',
};
const FIRE: Control = {
  pointer: 'control.click',
  touch: 'control.let-go',
  keyboard: ['fire'],
  gamepad: 'fire',
};
const SWAP: Control = {
  pointer: 'control.right-click',
  touch: 'bubble-shooter.control.tap-next',
  keyboard: ['down'],
  gamepad: 'swap',
};

/** What a launcher's controls do. */
export const HINTS: readonly Hint[] = [
  { control: AIM, message: 'hint.aim' },
  { control: FIRE, message: 'bubble-shooter.hint.fire' },
  { control: SWAP, message: 'bubble-shooter.hint.swap' },
];

/** And what they do on a board for two. */
export const SHARED_BOARD_HINTS: readonly Hint[] = [
  ...HINTS,
  {
    control: {
      pointer: 'together.control.click-launcher',
      touch: 'together.control.tap-launcher',
      keyboard: ['pass'],
      gamepad: 'pass',
    },
    message: 'together.hint.pass',
  },
];

const FIRST_STEPS: readonly Hint[] = [
  { control: FIRE, message: 'bubble-shooter.coach.fire' },
  { control: SWAP, message: 'bubble-shooter.coach.swap' },
];

/** Prompts a newcomer's first two shots. */
export function coach({ sides, cleared }: BubbleState): Hint | undefined {
  return cleared === 0 ? FIRST_STEPS[sides[0].shots] : undefined;
}
