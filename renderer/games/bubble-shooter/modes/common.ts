import { totalScore } from '#shared/games/bubble-shooter/modes/common';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { ModePresentation } from '../../../play/presentation';
import { coach, HINTS } from '../controls/hints';
import { createSoloControls, type Aims } from '../controls/launcher-controls';
import { isAtLine, PRAISE_PLACE, soloFeat } from '../view/feats';
import { soloEnding } from './endings';
import { soloRumble } from './rumble';
import { sound } from './sound';

/** The presentation of a mode of Bubble Shooter. */
export type BubblePresentation<ModeState> = ModePresentation<BubbleState<ModeState>, BubbleEvent, Aims>;

/** What most modes of Bubble Shooter share. */
export const PRESENTATION_DEFAULTS = {
  createControls: createSoloControls,
  hints: HINTS,
  score: totalScore,
  coach,
  music: () => 'bubble-shooter',
  sound,
  rumble: soloRumble,
  feat: soloFeat,
  praisePlace: PRAISE_PLACE,
  isNearLoss: ({ sides }) => isAtLine(sides[0]),
  ending: soloEnding,
  hasMascotOnField: true,
} satisfies Partial<BubblePresentation<unknown>>;
