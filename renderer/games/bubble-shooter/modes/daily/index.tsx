import type { JSX } from 'preact';
import { toTicks } from '#shared/engine/time';
import { daily, DAILY_TICKS, type DailyState } from '#shared/games/bubble-shooter/modes/daily/index';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { LiveProps } from '../../../../play/presentation';
import { clock } from '../../../../widgets/format';
import { useLive } from '../../../../widgets/hud';
import { Lesson } from '../../../../widgets/lesson';
import { RichText } from '../../../../widgets/text';
import { soloLesson } from '../../art/lessons';
import { JOURNEY_PLACES } from '../../art/places';
import { paintThumbnail } from '../../art/thumbnail';
import { runOverCard } from '../../screens/cards';
import { SoloHud } from '../../screens/hud';
import { viewIn } from '../../view';
import { PRESENTATION_DEFAULTS, type BubblePresentation } from '../common';
import { soloEnding } from '../endings';

const SECOND_TICKS = toTicks(1);

/** With so few shots left, or so little time, the count is a warning. */
const LAST = { shots: 5, ticks: toTicks(15) };

/** The days take Journey's places in turn. */
const VIEWS = JOURNEY_PLACES.map((place) => viewIn({ places: [place] }));

const paintLesson = soloLesson('4 4 1 1 2 2 2 1 1 4 4\n 4 1 1 2 - - 2 1 1 4\n- - - - - 2 - - - - -', 2);

function Hud({ live }: LiveProps<BubbleState<DailyState>>): JSX.Element {
  const count = useLive(live, ({ mode }) => mode.shotsLeft);
  const ticksLeft = useLive(
    live,
    ({ ticks }) => SECOND_TICKS * Math.ceil(Math.max(0, DAILY_TICKS - ticks) / SECOND_TICKS),
  );
  return (
    <SoloHud
      live={live}
      shotsLeft={count}
      title={
        <p class={count <= LAST.shots ? 'reading due' : 'reading'}>
          <RichText message={{ id: 'journey.shots-left', count }} />
        </p>
      }
    >
      <p class={ticksLeft <= LAST.ticks ? 'reading due' : 'reading'}>
        <RichText message={{ id: 'daily.time-left', time: clock(ticksLeft) }} />
      </p>
    </SoloHud>
  );
}

function presentationIn(place: number): BubblePresentation<DailyState> {
  return {
    ...PRESENTATION_DEFAULTS,
    mode: daily,
    forRun: ({ seed }) => presentationIn(seed % VIEWS.length),
    createView: VIEWS[place] ?? viewIn({ places: JOURNEY_PLACES }),
    Hud,
    ending: (state) =>
      state.won
        ? { isWin: true, headline: state.mode.shotsLeft > 0 ? 'daily.time-up' : 'daily.finished' }
        : soloEnding(state),
    card: (state) => ({
      ...runOverCard(state, ['daily.boards-cleared', state.cleared]),
      heading: 'daily.finished',
    }),
    Lesson: () => <Lesson paint={paintLesson} lines={['bubble-shooter.lesson', daily.tagline]} />,
    paintStart: (brush, setup, isBold) =>
      paintThumbnail(brush, daily.rules.start(setup).sides[0].board, daily.field, isBold),
  };
}

/** All that is seen, heard and pressed in Bubble Shooter's daily challenge. */
export const presentations = [presentationIn(0)];
