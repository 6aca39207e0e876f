import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { ModePresentation } from '../../../play/presentation';
import { coach, HINTS } from '../controls/hints';
import { createSoloControls, type Aims } from '../controls/launcher-controls';
import { soloRumble } from './rumble';
import { sound } from './sound';

/** The presentation of a mode of Bubble Shooter. */
export type BubblePresentation<ModeState> = ModePresentation<BubbleState<ModeState>, BubbleEvent, Aims>;

/** What most modes of Bubble Shooter share. */
export const PRESENTATION_DEFAULTS = {
  createControls: createSoloControls,
  hints: HINTS,
  score: ({ sides }) => sides[0].score,
  coach,
  sound,
  rumble: soloRumble,
} satisfies Partial<BubblePresentation<unknown>>;
