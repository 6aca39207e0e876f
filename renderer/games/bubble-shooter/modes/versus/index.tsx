import type { JSX } from 'preact';
import { useCallback } from 'preact/hooks';
import type { BubbleMode } from '#shared/games/bubble-shooter/modes/common';
import { VERSUS_MODES } from '#shared/games/bubble-shooter/modes/versus/index';
import type { VersusState } from '#shared/games/bubble-shooter/modes/versus/rounds';
import type { Translate } from '#shared/text/translator';
import { useControlNames } from '../../../../input/control-names';
import { label, type Brush } from '../../../../theme/paint';
import { COLOURS } from '../../../../theme/tokens';
import { Lesson } from '../../../../widgets/lesson';
import { useText } from '../../../../widgets/text';
import { BOTS, SECOND_PLAYER } from '../../art/crew';
import { paintMap, paintShot } from '../../art/lessons';
import { VERSUS_PLACE } from '../../art/places';
import { createPairControls, createSoloControls } from '../../controls/launcher-controls';
import { viewIn } from '../../view';
import { PRESENTATION_DEFAULTS, type BubblePresentation } from '../common';
import { isAtLine, pairFeat, soloFeat } from '../../view/feats';
import { pairRumble, soloRumble } from '../rumble';
import { sound } from '../sound';
import { VersusHud, type PlayerNames } from './hud';
import { card, ending, verdictOf } from './results';

function paintLesson(brush: Brush, isBold: boolean, t: Translate): void {
  for (const side of [-1, 1]) {
    paintMap(brush, '0 0 2 3 3 4\n 0 2 - 4 4', side * 96, 0.68, isBold);
    paintShot(brush, side * 96, -side * 0.5, side < 0 ? 4 : 2, 0, isBold);
  }
  label(brush, t('versus.vs'), 0, 22, 34, COLOURS.yellow);
}

function VersusLesson({ hasBot }: { hasBot: boolean }): JSX.Element {
  const { t } = useText();
  const names = useControlNames();
  const paint = useCallback((brush: Brush, isBold: boolean) => paintLesson(brush, isBold, t), [t]);
  const left = names.keys(['up2', 'left2', 'down2', 'right2']);
  const right = names.keys(['up', 'left', 'down', 'right']);
  return (
    <Lesson
      paint={paint}
      lines={['versus.lesson', hasBot ? 'versus.lesson-more' : { id: 'versus.lesson-keys', left, right }]}
    />
  );
}

function presentationFor(mode: BubbleMode<VersusState>): BubblePresentation<VersusState> {
  const hasBot = mode.rules.createOpponent !== undefined;
  const names: PlayerNames = hasBot
    ? ['versus.you', mode.title]
    : ['versus.left-player', 'versus.right-player'];
  const rival = BOTS[mode.id] ?? SECOND_PLAYER;
  return {
    ...PRESENTATION_DEFAULTS,
    mode,
    createControls: hasBot ? createSoloControls : createPairControls,
    coach: () => undefined,
    music: () => 'versus',
    sound(event, output, state) {
      sound(event, output, state);
      // The last round has the sound of the match's end instead.
      if (event.type !== 'round-ended' || state.phase === 'over') return;
      output.play(event.winner === null || (event.winner === 1 && hasBot) ? 'fail' : 'level');
    },
    rumble: hasBot ? soloRumble : pairRumble,
    feat: hasBot ? soloFeat : pairFeat,
    isNearLoss: ({ sides }) => (hasBot ? isAtLine(sides[0]) : sides.some(isAtLine)),
    ending: (state) => ending(state, names, rival),
    verdict: (state) => verdictOf(state, names),
    card: (state, { t }) => card(state, names, rival, t),
    Hud: ({ live }) => <VersusHud live={live} names={names} />,
    createView: viewIn({ places: [VERSUS_PLACE], rival }),
    Lesson: () => <VersusLesson hasBot={hasBot} />,
  };
}

/** All that is seen, heard and pressed in Versus, against each opponent. */
export const presentations = VERSUS_MODES.map(presentationFor);
