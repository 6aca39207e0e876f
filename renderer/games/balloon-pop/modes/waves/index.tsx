import { waves } from '#shared/games/balloon-pop/modes/waves/index';
import { skyOf } from '#shared/games/balloon-pop/modes/waves/levels';
import type { WavesEvent, WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import type { Cursor } from '../../../../input/crosshair';
import type { ModePresentation } from '../../../../play/presentation';
import { ending } from './celebrations';
import { WAVE_PRESENTATION } from './common';
import { LevelMap } from './map';
import { briefing, card } from './screens/cards';
import { Hud } from './screens/hud';
import { viewUnder } from './view';

/** All that is seen, heard and pressed in Balloon Pop's Waves. */
export const presentations: ModePresentation<WavesState, WavesEvent, Cursor>[] = [
  {
    ...WAVE_PRESENTATION,
    mode: waves,
    createView: viewUnder(skyOf),
    ending,
    briefing,
    card,
    Hud,
    LevelMap,
    tips: ['waves.tip.combo', 'waves.tip.hearts', 'waves.tip.specials'],
  },
];
