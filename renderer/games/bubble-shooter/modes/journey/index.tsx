import { LOSSES_FOR_HINTS } from '#shared/games/bubble-shooter/modes/journey/hint';
import { journey } from '#shared/games/bubble-shooter/modes/journey/index';
import { captivesOn, type JourneyState } from '#shared/games/bubble-shooter/modes/journey/rules';
import { isFinale, worldOf } from '#shared/games/bubble-shooter/modes/journey/worlds';
import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import type { SoundOutput } from '../../../../play/presentation';
import { Lesson } from '../../../../widgets/lesson';
import { soloLesson } from '../../art/lessons';
import { createSoloControls } from '../../controls/launcher-controls';
import { PRESENTATION_DEFAULTS, type BubblePresentation } from '../common';
import { sound } from '../sound';
import { BOSSES } from './bosses';
import { briefing, card } from './cards';
import { ending } from './ending';
import { Hints } from './hints';
import { Hud } from './hud';
import { LevelMap } from './map';
import { journeyView } from './view';

type Presentation = BubblePresentation<JourneyState>;

const paintLesson = soloLesson('S 3 3 W 2 2 B 5 5 4 S\n - - - - 3 3 S 6 4 4\n- - - - - W 1 1 - - -', 3);

const [COUNTRY, TOWN, HEIGHTS] = ['journey-country', 'journey-town', 'journey-heights'] as const;

/** The piece of each world, in order. A boss is fought to that of Versus. */
const MUSIC = [COUNTRY, COUNTRY, TOWN, COUNTRY, TOWN, HEIGHTS, TOWN, HEIGHTS, TOWN, HEIGHTS];

function journeySound(event: BubbleEvent, output: SoundOutput, state: BubbleState<JourneyState>): void {
  const { play, announce } = output;
  const { captives: total } = state.mode;
  sound(event, output, state);
  if (event.type === 'boss-hit') {
    play(event.hearts > 0 ? 'giant-hit' : 'giant-burst');
    announce({ id: 'journey.boss-hit', count: event.hearts });
  } else if (event.type === 'knocked-down' && event.bubbles.some(({ bubble }) => bubble === 'captive')) {
    play('heart');
    announce({ id: 'journey.captives-freed', count: total - captivesOn(state.sides[0].board), total });
  }
}

function controlsWith(hints: Hints): Presentation['createControls'] {
  return (run, devices, send) => {
    const controls = createSoloControls(run, devices, send);
    return {
      ...controls,
      press(press) {
        if (press.action === 'hint') hints.isOn.value = !hints.isOn.peek();
        else controls.press(press);
      },
      beforeTick() {
        controls.beforeTick?.();
        hints.think(run.state.sides[0]);
      },
    };
  };
}

function presentationFor(level: number, hints?: Hints): Presentation {
  return {
    ...PRESENTATION_DEFAULTS,
    ...(hints && { createControls: controlsWith(hints) }),
    mode: journey,
    forRun: (setup, _people, losses) =>
      presentationFor(setup.level, losses >= LOSSES_FOR_HINTS ? new Hints() : undefined),
    card,
    briefing,
    hasBriefing: isFinale,
    ending,
    sound: journeySound,
    music: (setup) => (BOSSES[setup.level] ? 'versus' : (MUSIC[worldOf(setup.level)] ?? COUNTRY)),
    Hud: (props) => <Hud {...props} hints={hints} />,
    LevelMap,
    createView: journeyView(level, hints),
    Lesson: () => <Lesson paint={paintLesson} lines={['journey.lesson', 'journey.lesson-more']} />,
    tips: [
      'journey.tip.deal',
      'journey.tip.worlds',
      'bubble-shooter.tip.ceiling',
      'bubble-shooter.tip.special',
    ],
  };
}

/** All that is seen, heard and pressed in Journey. Each world has a place of its own. */
export const presentations = [presentationFor(1)];
