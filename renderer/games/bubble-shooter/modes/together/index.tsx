import type { JSX } from 'preact';
import { BOT_OPTION } from '#shared/engine/options';
import type { RisingRows } from '#shared/games/bubble-shooter/modes/rising-rows';
import { together } from '#shared/games/bubble-shooter/modes/together/index';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import { costumeOf, type People } from '../../../../play/people';
import type { LiveProps } from '../../../../play/presentation';
import type { Brush } from '../../../../theme/paint';
import { Lesson } from '../../../../widgets/lesson';
import { PersonName } from '../../../../widgets/person';
import { RichText, useText } from '../../../../widgets/text';
import { PARTNER_BOT } from '../../art/crew';
import { paintMap, paintShot } from '../../art/lessons';
import { TOGETHER_PLACE } from '../../art/places';
import { SHARED_BOARD_HINTS } from '../../controls/hints';
import { createPairControls, createSoloControls } from '../../controls/launcher-controls';
import { runOverCard } from '../../screens/cards';
import { SoloHud } from '../../screens/hud';
import { viewIn } from '../../view';
import { pairFeat } from '../../view/feats';
import { PRESENTATION_DEFAULTS, type BubblePresentation } from '../common';
import { sharedRumble } from '../rumble';

function paintLesson(brush: Brush, isBold: boolean): void {
  paintMap(brush, '0 2 2 4 1 3 3 0 6 6 2 4 4\n 4 4 1 1 5 5 0 2 3 3 0 0', 0, 0.74, isBold);
  paintShot(brush, -90, 0.9, 5, 3, isBold);
  paintShot(brush, 90, -0.3, 3, 1, isBold);
}

function Hud({ live, people: [left, right] }: LiveProps<BubbleState> & { people: People }): JSX.Element {
  const { t } = useText();
  const names = left && right && { first: <PersonName {...left} />, second: <PersonName {...right} /> };
  const title = (
    <p class="level-name">
      {names ? <RichText message={{ id: 'table.pair', ...names }} /> : t(together.title)}
    </p>
  );
  return <SoloHud live={live} title={title} countdown="endless.new-row-in" />;
}

function presentationFor(people: People, hasBot: boolean): BubblePresentation<RisingRows> {
  const operators = [costumeOf(people[0], 0), hasBot ? PARTNER_BOT : costumeOf(people[1], 1)];
  return {
    ...PRESENTATION_DEFAULTS,
    mode: together,
    forRun: ({ options }, playing) => presentationFor(playing, options?.[BOT_OPTION] === 1),
    botCostume: PARTNER_BOT,
    createControls: hasBot ? createSoloControls : createPairControls,
    hints: SHARED_BOARD_HINTS,
    coach: () => undefined,
    rumble: sharedRumble,
    feat: pairFeat,
    card: (state) => runOverCard(state, ['endless.rows', state.mode.rowsEntered]),
    Hud: ({ live }) => <Hud live={live} people={people} />,
    createView: viewIn({ places: [TOGETHER_PLACE], operators }),
    Lesson: () => <Lesson paint={paintLesson} lines={['together.lesson', 'together.lesson-more']} />,
    tips: ['bubble-shooter.tip.drops', 'together.tip.pass', 'together.tip.rows'],
  };
}

/** All that is seen, heard and pressed in Together. */
export const presentations = [presentationFor([], false)];
