import type { JSX } from 'preact';
import { classic, type ClassicState } from '#shared/games/bubble-shooter/modes/classic/index';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { CardContent, LiveProps } from '../../../../play/presentation';
import { CountUp, Figures } from '../../../../widgets/figures';
import { LevelReading, useLive } from '../../../../widgets/hud';
import { Lesson } from '../../../../widgets/lesson';
import { soloLesson } from '../../art/lessons';
import { CLASSIC_PLACES } from '../../art/places';
import { viewIn } from '../../view';
import { runOverCard } from '../../screens/cards';
import { SoloHud } from '../../screens/hud';
import { PRESENTATION_DEFAULTS, type BubblePresentation } from '../common';
import { soloEnding } from '../endings';

const paintLesson = soloLesson('4 4 6 6 2 2 3 3 1 1 5\n - - - - 0 0 - 1 5 5\n- - - - - 0 7 7 - - -', 0);

function Hud({ live }: LiveProps<BubbleState<ClassicState>>): JSX.Element {
  const total = useLive(live, ({ mode }) => mode.maps.length);
  const isOwnSet = useLive(live, ({ mode }) => mode.isOwnSet);
  return <SoloHud live={live} isOwnLevel={isOwnSet} title={<LevelReading live={live} total={total} />} />;
}

function levelCompleted({ sides: [{ score, shots }], bonus }: BubbleState): CardContent {
  return {
    heading: 'card.level-completed',
    mood: 'cheering',
    summary: { id: 'card.points', points: score },
    action: 'card.next-level',
    body: (
      <Figures
        of={[
          ['bubble-shooter.shots', shots],
          ['bubble-shooter.bonus', bonus],
          ['figure.score', <CountUp from={score - bonus} to={score} />],
        ]}
      />
    ),
  };
}

/** All that is seen, heard and pressed in Bubble Shooter's Classic. */
export const presentations: BubblePresentation<ClassicState>[] = [
  {
    ...PRESENTATION_DEFAULTS,
    mode: classic,
    card: (state) =>
      state.phase === 'over' ? runOverCard(state, ['figure.level', state.level]) : levelCompleted(state),
    ending: (state) => ({
      ...soloEnding(state),
      ...(state.won && { finale: { title: 'bubble-shooter.finished' } }),
    }),
    Hud,
    createView: viewIn({ places: CLASSIC_PLACES, placeOf: (level) => level - 1 }),
    Lesson: () => (
      <Lesson paint={paintLesson} lines={['bubble-shooter.lesson', 'bubble-shooter.lesson-more']} />
    ),
  },
];
