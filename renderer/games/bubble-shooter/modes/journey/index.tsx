import type { JSX } from 'preact';
import { journey, type JourneyState } from '#shared/games/bubble-shooter/modes/journey/index';
import { starsFor, worldOf } from '#shared/games/bubble-shooter/modes/journey/worlds';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { Message } from '#shared/text/messages';
import type { Translator } from '#shared/text/translator';
import type { CardContent, LiveProps } from '../../../../play/presentation';
import { Figures } from '../../../../widgets/figures';
import { LevelReading, useLive } from '../../../../widgets/hud';
import { Lesson } from '../../../../widgets/lesson';
import { Stars } from '../../../../widgets/stars';
import { RichText } from '../../../../widgets/text';
import { soloLesson } from '../../art/lessons';
import { JOURNEY_PLACES } from '../../art/places';
import { viewIn } from '../../view';
import { SoloHud } from '../../screens/hud';
import { PRESENTATION_DEFAULTS, type BubblePresentation } from '../common';
import { ending } from './ending';
import { LevelMap } from './level-map';

const paintLesson = soloLesson('S 3 3 W 2 2 B 5 5 4 S\n - - - - 3 3 S 6 4 4\n- - - - - W 1 1 - - -', 3);

const [COUNTRY, TOWN, HEIGHTS] = ['journey-country', 'journey-town', 'journey-heights'] as const;

/** The piece of each world, in order. */
const MUSIC = [COUNTRY, COUNTRY, TOWN, COUNTRY, TOWN, HEIGHTS, TOWN, HEIGHTS, TOWN, HEIGHTS];

function Hud({ live }: LiveProps<BubbleState<JourneyState>>): JSX.Element {
  const shots = useLive(live, ({ sides }) => sides[0].shots);
  return (
    <SoloHud live={live} title={<LevelReading live={live} total={journey.levels} />}>
      <p class="reading">
        <RichText
          message={{ id: 'journey.shots-and-par', shots, par: useLive(live, ({ mode }) => mode.par) }}
        />
      </p>
    </SoloHud>
  );
}

function card(
  { sides: [{ score, shots }], won, level, mode: { par } }: BubbleState<JourneyState>,
  { t }: Translator,
): CardContent {
  if (!won) {
    const summary: Message = { id: 'journey.failed' };
    return {
      heading: 'card.level-failed',
      mood: 'sulking',
      summary,
      action: 'card.retry',
      body: <p class="muted">{t(summary)}</p>,
    };
  }
  const isLast = level === journey.levels;
  const stars = starsFor(shots, par);
  return {
    heading: isLast ? 'card.you-win' : 'card.level-completed',
    mood: 'cheering',
    summary: { id: 'journey.completed', stars, points: score },
    action: isLast ? 'card.play-again' : 'card.next-level',
    nextLevel: isLast ? undefined : level + 1,
    body: (
      <>
        <Stars earned={stars} />
        <Figures
          of={[
            ['bubble-shooter.shots', shots],
            ['journey.par', par],
            ['figure.score', score],
          ]}
        />
      </>
    ),
  };
}

/** All that is seen, heard and pressed in Journey. Each world has a place of its own. */
export const presentations: BubblePresentation<JourneyState>[] = [
  {
    ...PRESENTATION_DEFAULTS,
    mode: journey,
    card,
    ending,
    music: ({ level }) => MUSIC[worldOf(level)] ?? COUNTRY,
    Hud,
    LevelMap,
    createView: viewIn({ places: JOURNEY_PLACES, placeOf: worldOf }),
    Lesson: () => <Lesson paint={paintLesson} lines={['journey.lesson', 'journey.lesson-more']} />,
  },
];
