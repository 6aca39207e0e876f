import { puzzles } from '#shared/games/chain-reaction/modes/puzzles/index';
import type { PuzzleEvent, PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';
import type { Cursor } from '../../../../input/crosshair';
import type { ModePresentation } from '../../../../play/presentation';
import { ending, feat, isNearLoss, PRAISE_PLACE } from './celebrations';
import { coach, createControls, HINTS } from './controls';
import { LevelMap } from './map';
import { briefing, card, PuzzlesLesson } from './screens/cards';
import { Hud, scoreOf } from './screens/hud';
import { rumble, sound } from './sound';
import { createView } from './view';

/** All that is seen, heard and pressed in Chain Reaction's Puzzles. */
export const presentations: ModePresentation<PuzzleState, PuzzleEvent, Cursor>[] = [
  {
    mode: puzzles,
    createControls,
    hints: HINTS,
    score: scoreOf,
    coach,
    createView,
    music: () => 'chain-reaction',
    sound,
    rumble,
    feat,
    praisePlace: PRAISE_PLACE,
    isNearLoss,
    ending,
    isRetryDue: (state) => state.isRetryDue,
    briefing,
    card,
    Hud,
    LevelMap,
    Lesson: PuzzlesLesson,
    tips: ['puzzles.tip.stars', 'puzzles.tip.retry', 'puzzles.tip.hint'],
  },
];
