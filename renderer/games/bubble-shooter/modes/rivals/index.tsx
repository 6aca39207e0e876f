import type { JSX } from 'preact';
import { rivals } from '#shared/games/bubble-shooter/modes/rivals/index';
import type { Match } from '#shared/games/bubble-shooter/modes/versus/match';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Ending } from '../../../../play/ending';
import type { People } from '../../../../play/people';
import { paintMarks } from '../../../../theme/marks';
import { figureMarks, OPEN_EYES } from '../../../../theme/mascot';
import { at, type Brush } from '../../../../theme/paint';
import { Lesson } from '../../../../widgets/lesson';
import type { BubblePresentation } from '../common';
import { characterAt, type Cast } from '../versus/cast';
import { matchPresentation } from '../versus/match';
import { ending as matchEnding } from '../versus/results';
import { briefing, card } from './cards';
import { Ladder } from './ladder';
import { rivalAt } from './rivals';

/** The rivals in the lesson's picture, on steps that rise to the right. */
const PICTURED = [1, 3, 6, 10, 12];

function paintLesson(brush: Brush): void {
  for (const [step, level] of PICTURED.entries()) {
    const marks = [...figureMarks(rivalAt(level).costume, 'happy'), ...OPEN_EYES];
    at(brush, 68 * step - 164, -6 - 12 * step, 0.86, () => paintMarks(brush, marks));
  }
}

function RivalsLesson(): JSX.Element {
  return <Lesson paint={paintLesson} lines={['rivals.lesson', 'versus.lesson']} />;
}

/** A won match has its stars, and a finale that shows where the next rival waits. */
function ending(state: BubbleState<Match>, cast: Cast): Ending {
  const plain = matchEnding(state, cast);
  if (!plain.finale) return plain;
  const { name, place } = rivalAt(state.level + 1);
  const finale =
    state.level === rivals.levels
      ? ({ ...plain.finale, title: 'rivals.finished' } as const)
      : ({
          ...plain.finale,
          next: { line: { id: 'rivals.ahead', rival: { id: name } }, scenery: place.paint },
        } as const);
  return { ...plain, stars: rivals.rules.outcome(state).stars, finale };
}

function presentationFor(level: number, people: People): BubblePresentation<Match> {
  const { name, costume, place } = rivalAt(level);
  const cast: Cast = [characterAt(people, 0), { name: { id: name }, costume }];
  return {
    ...matchPresentation(rivals, cast, place, RivalsLesson),
    forRun: (setup, playing) => presentationFor(setup.level, playing),
    ending: (state) => ending(state, cast),
    briefing: (state, { t }) => briefing(state, t),
    card: (state, { t }) => card(state, cast, t),
    LevelMap: Ladder,
    tips: ['versus.tip.attacks', 'versus.tip.rows', 'rivals.tip.stars'],
  };
}

/** All that is seen, heard and pressed in Rivals. */
export const presentations = [presentationFor(1, [])];
