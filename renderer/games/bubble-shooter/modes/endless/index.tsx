import type { JSX } from 'preact';
import { endless } from '#shared/games/bubble-shooter/modes/endless/index';
import type { RisingRows } from '#shared/games/bubble-shooter/modes/rising-rows';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { LiveProps } from '../../../../play/presentation';
import { Lesson } from '../../../../widgets/lesson';
import { useText } from '../../../../widgets/text';
import { soloLesson } from '../../art/lessons';
import { ENDLESS_PLACE } from '../../art/places';
import { viewIn } from '../../view';
import { runOverCard } from '../../screens/cards';
import { SoloHud } from '../../screens/hud';
import { PRESENTATION_DEFAULTS, type BubblePresentation } from '../common';

const paintLesson = soloLesson('0 2 2 4 1 3 3 0 6 6 2\n 4 4 - 1 5 5 0 2 3 1\n- - - - - 5 6 2 4 3 -', 5);

function Hud({ live }: LiveProps<BubbleState>): JSX.Element {
  const { t } = useText();
  return <SoloHud live={live} title={<p>{t(endless.title)}</p>} countdown="endless.new-row-in" />;
}

/** All that is seen, heard and pressed in Endless. */
export const presentations: BubblePresentation<RisingRows>[] = [
  {
    ...PRESENTATION_DEFAULTS,
    mode: endless,
    card: (state) => runOverCard(state, ['endless.rows', state.mode.rowsEntered]),
    Hud,
    createView: viewIn({ places: [ENDLESS_PLACE] }),
    Lesson: () => <Lesson paint={paintLesson} lines={['endless.lesson', 'endless.lesson-more']} />,
  },
];
