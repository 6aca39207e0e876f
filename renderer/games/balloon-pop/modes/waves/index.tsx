import { waves } from '#shared/games/balloon-pop/modes/waves/index';
import type { WavesEvent, WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import type { Hint } from '../../../../input/control-names';
import { CLICK, createCrosshairControls, CROSSHAIR_HINTS, type Cursor } from '../../../../input/crosshair';
import type { ModePresentation } from '../../../../play/presentation';
import { createFeats, ending, isNearLoss, PRAISE_PLACE } from './celebrations';
import { LevelMap } from './map';
import { briefing, card, WavesLesson } from './screens/cards';
import { Hud } from './screens/hud';
import { rumble, sound } from './sound';
import { createView } from './view';

const FIRST_STEP: Hint = { control: CLICK, message: 'waves.coach' };

/** All that is seen, heard and pressed in Balloon Pop's Waves. */
export const presentations: ModePresentation<WavesState, WavesEvent, Cursor>[] = [
  {
    mode: waves,
    createControls: (_run, devices, send) => createCrosshairControls(waves.field, devices, send),
    hints: CROSSHAIR_HINTS,
    score: ({ score }) => score,
    coach: ({ longestChain }) => (longestChain < 2 ? FIRST_STEP : undefined),
    createView,
    music: () => 'balloon-pop',
    sound,
    rumble,
    feat: createFeats(),
    praisePlace: PRAISE_PLACE,
    isNearLoss,
    ending,
    briefing,
    card,
    Hud,
    LevelMap,
    Lesson: WavesLesson,
    tips: ['waves.tip.combo', 'waves.tip.hearts', 'waves.tip.specials'],
  },
];
