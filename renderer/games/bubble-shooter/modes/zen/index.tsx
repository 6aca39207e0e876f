import { zen, type ZenState } from '#shared/games/bubble-shooter/modes/zen/index';
import { NO_CONTEST } from '../../../../play/no-contest';
import { Lesson } from '../../../../widgets/lesson';
import { soloLesson } from '../../art/lessons';
import { ZEN_PLACES } from '../../art/places';
import { viewIn } from '../../view';
import { PRESENTATION_DEFAULTS, type BubblePresentation } from '../common';
import { createControls, ZEN_HINTS } from './controls';

const paintLesson = soloLesson('2 2 0 0 4 4 4 0 0 2 2\n - 2 0 - 4 4 - 0 2 -\n- - - - - 2 2 - - - -', 2);

/** All that is seen, heard and pressed in Bubble Shooter's Zen. */
export const presentations: BubblePresentation<ZenState>[] = [
  {
    ...PRESENTATION_DEFAULTS,
    ...NO_CONTEST,
    mode: zen,
    createControls,
    hints: ZEN_HINTS,
    music: () => 'journey-country',
    verdict: () => ({ id: zen.title }),
    createView: viewIn({ places: ZEN_PLACES, placeOf: (level) => level - 1, hidesPoints: true }),
    Lesson: () => (
      <Lesson paint={paintLesson} lines={['bubble-shooter.lesson', 'bubble-shooter.zen.lesson-more']} />
    ),
    tips: ['bubble-shooter.zen.tip.calm', 'zen.tip.pause'],
  },
];
