import type { WavesEvent, WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import type { Hint } from '../../../../input/control-names';
import { CLICK, createCrosshairControls, CROSSHAIR_HINTS, type Cursor } from '../../../../input/crosshair';
import type { ModePresentation } from '../../../../play/presentation';
import { createFeats, isNearLoss, PRAISE_PLACE } from './celebrations';
import { WavesLesson } from './screens/cards';
import { rumble, sound } from './sound';

const FIRST_STEP: Hint = { control: CLICK, message: 'waves.coach' };

/** What Waves shares with the daily challenge. */
export const WAVE_PRESENTATION = {
  createControls: (_run, devices, send) => createCrosshairControls(SKY, devices, send),
  hints: CROSSHAIR_HINTS,
  score: ({ score }) => score,
  coach: ({ longestChain }) => (longestChain < 2 ? FIRST_STEP : undefined),
  music: () => 'balloon-pop',
  sound,
  rumble,
  feat: createFeats(),
  praisePlace: PRAISE_PLACE,
  isNearLoss,
  Lesson: WavesLesson,
} satisfies Partial<ModePresentation<WavesState, WavesEvent, Cursor>>;
