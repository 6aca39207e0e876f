import { zen } from '#shared/games/balloon-pop/modes/zen/index';
import type { ZenEvent, ZenState } from '#shared/games/balloon-pop/modes/zen/state';
import { tuneOf } from '#shared/games/balloon-pop/modes/zen/tunes';
import { NO_CONTEST } from '../../../../play/no-contest';
import type { ModePresentation } from '../../../../play/presentation';
import { Lesson } from '../../../../widgets/lesson';
import { paintLesson } from './art/lesson';
import { createControls, HINTS } from './controls';
import { sound } from './sound';
import { createView } from './view';

/** All that is seen, heard and pressed in Balloon Pop's Zen. */
export const presentations: ModePresentation<ZenState, ZenEvent>[] = [
  {
    ...NO_CONTEST,
    mode: zen,
    createControls: (_run, devices, send) => createControls(devices, send),
    hints: HINTS,
    createView,
    // The pops are its music.
    music: () => undefined,
    sound,
    rumble: ({ type }) => (type === 'tune-finished' ? { kind: 'cheer' } : undefined),
    verdict: ({ level }) => ({ id: tuneOf(level).title }),
    tips: ['balloon-pop.zen.tip.calm', 'balloon-pop.zen.tip.beads', 'zen.tip.pause'],
    Lesson: () => (
      <Lesson paint={paintLesson} lines={['balloon-pop.zen.lesson', 'balloon-pop.zen.lesson-more']} />
    ),
  },
];
