import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { BubbleMode } from '#shared/games/bubble-shooter/modes/common';
import { VERSUS_MODES } from '#shared/games/bubble-shooter/modes/versus/index';
import type { Match } from '#shared/games/bubble-shooter/modes/versus/match';
import type { Translate } from '#shared/text/translator';
import type { People } from '../../../../play/people';
import { label, type Brush } from '../../../../theme/paint';
import { COLOURS } from '../../../../theme/tokens';
import { Lesson } from '../../../../widgets/lesson';
import { useText } from '../../../../widgets/text';
import { BOTS } from '../../art/crew';
import { paintMap, paintShot } from '../../art/lessons';
import { VERSUS_PLACE } from '../../art/places';
import type { BubblePresentation } from '../common';
import { characterAt } from './cast';
import { matchPresentation } from './match';

function paintLesson(brush: Brush, isBold: boolean, t: Translate): void {
  for (const side of [-1, 1]) {
    paintMap(brush, '0 0 2 3 3 4\n 0 2 - 4 4', side * 96, 0.68, isBold);
    paintShot(brush, side * 96, -side * 0.5, side < 0 ? 4 : 2, 0, isBold);
  }
  label(brush, t('versus.vs'), 0, 22, 34, COLOURS.yellow);
}

function VersusLesson(): JSX.Element {
  const { t } = useText();
  const paint = useCallback((brush: Brush, isBold: boolean) => paintLesson(brush, isBold, t), [t]);
  return <Lesson paint={paint} lines={['versus.lesson', 'versus.lesson-more']} />;
}

function presentationFor(mode: BubbleMode<Match>, people: People = []): BubblePresentation<Match> {
  const costume = BOTS[mode.id];
  const second = costume ? { name: { id: mode.title }, costume } : characterAt(people, 1);
  return {
    ...matchPresentation(mode, [characterAt(people, 0), second], VERSUS_PLACE, VersusLesson),
    forRun: (_setup, playing) => presentationFor(mode, playing),
  };
}

/** All that is seen, heard and pressed in Versus, against each opponent. */
export const presentations = VERSUS_MODES.map((mode) => presentationFor(mode));
