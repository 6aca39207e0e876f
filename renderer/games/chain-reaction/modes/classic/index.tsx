import { classic } from '#shared/games/chain-reaction/modes/classic/index';
import type { ChainEvent, ChainState } from '#shared/games/chain-reaction/modes/classic/state';
import type { Hint } from '../../../../input/control-names';
import { CLICK, createCrosshairControls, CROSSHAIR_HINTS, type Cursor } from '../../../../input/crosshair';
import type { ModePresentation } from '../../../../play/presentation';
import { Lesson } from '../../../../widgets/lesson';
import { paintLesson } from './art';
import { card } from './cards';
import { ending, feat, isDeciding, isNearLoss, PRAISE_PLACE } from './celebrations';
import { Hud, scoreOf } from './hud';
import { rumble, sound } from './sound';
import { createView } from './view';

const FIRST_STEP: Hint = { control: CLICK, message: 'chain-reaction.coach' };

/** All that is seen, heard and pressed in Chain Reaction's Classic. */
export const presentations: ModePresentation<ChainState, ChainEvent, Cursor>[] = [
  {
    mode: classic,
    createControls: ({ state }, devices, send) =>
      createCrosshairControls(classic.field, devices, send, () => state.status === 'chain'),
    hints: CROSSHAIR_HINTS,
    score: scoreOf,
    coach: ({ status, cleared }) => (status === 'aiming' && cleared === 0 ? FIRST_STEP : undefined),
    createView,
    music: () => 'chain-reaction',
    sound,
    rumble,
    feat,
    praisePlace: PRAISE_PLACE,
    isNearLoss,
    isDeciding,
    ending,
    card,
    Hud,
    Lesson: () => (
      <Lesson paint={paintLesson} lines={['chain-reaction.lesson', 'chain-reaction.lesson-more']} />
    ),
  },
];
