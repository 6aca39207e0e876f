import type { Hint } from '../input/control-names';
import type { ModePresentation } from './presentation';

/** How a childproof mode is paused. */
export const HOLD_TO_PAUSE: Hint = {
  control: {
    pointer: 'control.corner-button',
    touch: 'control.corner-button',
    keyboard: ['pause'],
    gamepad: 'pause',
  },
  message: 'hint.hold-to-pause',
};

/** The part of a presentation that is the same in every mode with no score, no praise, no prompts and no end. */
export const NO_CONTEST = {
  score: () => 0,
  coach: () => undefined,
  feat: () => undefined,
  praisePlace: { x: 0, y: 0 },
  isNearLoss: () => false,
  ending: () => undefined,
  card(): never {
    throw new RangeError('A mode that is always in play has no card.');
  },
  Hud: () => null,
} satisfies Partial<ModePresentation>;
