import './hud.css';
import type { JSX } from 'preact';
import { classic } from '#shared/games/balloon-pop/modes/classic/index';
import { isInDanger, isOver } from '#shared/games/balloon-pop/modes/classic/rules';
import type { BalloonEvent, BalloonState } from '#shared/games/balloon-pop/modes/classic/state';
import type { Translator } from '#shared/text/translator';
import { useControlNames, type Hint } from '../../../../input/control-names';
import { CLICK, createCrosshairControls, CROSSHAIR_HINTS, type Cursor } from '../../../../input/crosshair';
import { useDevices } from '../../../../input/devices';
import type { CardContent, LiveProps, ModePresentation } from '../../../../play/presentation';
import { Figures } from '../../../../widgets/figures';
import { seconds } from '../../../../widgets/format';
import { Reading, useLive } from '../../../../widgets/hud';
import { Lesson } from '../../../../widgets/lesson';
import { useText } from '../../../../widgets/text';
import { paintLesson } from './art';
import { feat, PRAISE_PLACE } from './feats';
import { rumble, sound } from './sound';
import { createView } from './view';

const FIRST_STEP: Hint = { control: CLICK, message: 'balloon-pop.coach' };

function Hud({ live }: LiveProps<BalloonState>): JSX.Element {
  const text = useText();
  const isWarned = useLive(live, (state) => isInDanger(state) && !isOver(state));
  return (
    <>
      <div class="hud-corner balloon-readings">
        <Reading live={live} message="hud.time" of={(state) => seconds(text, state.ticks)} />
        <Reading live={live} message="hud.score" of={(state) => state.score} />
      </div>
      {isWarned && <p class="hud-alert balloon-warning">{text.t('balloon-pop.warning')}</p>}
    </>
  );
}

function RestartHint(): JSX.Element {
  const { t } = useText();
  const key = useControlNames().confirm();
  const isTouch = useDevices().last.value === 'touch';
  return (
    <p class="lead unless-typing">
      {t(isTouch ? 'balloon-pop.tap-restart' : { id: 'balloon-pop.press-to-restart', key })}
    </p>
  );
}

function card({ ticks, highestScore, greensPopped }: BalloonState, text: Translator): CardContent {
  const time = seconds(text, ticks);
  return {
    heading: 'balloon-pop.game-over',
    summary: { id: 'balloon-pop.lasted', seconds: time },
    mood: 'sulking',
    action: 'action.restart',
    body: (
      <>
        <Figures
          of={[
            ['figure.time', time],
            ['balloon-pop.top-score', highestScore],
            ['balloon-pop.greens', greensPopped],
          ]}
        />
        <RestartHint />
      </>
    ),
  };
}

/** All that is seen, heard and pressed in Balloon Pop's Classic. */
export const presentations: ModePresentation<BalloonState, BalloonEvent, Cursor>[] = [
  {
    mode: classic,
    createControls: (_run, devices, send) => createCrosshairControls(classic.field, devices, send),
    hints: CROSSHAIR_HINTS,
    score: ({ score }) => score,
    coach: ({ greensPopped }) => (greensPopped === 0 ? FIRST_STEP : undefined),
    createView,
    music: () => 'balloon-pop',
    sound,
    rumble,
    feat,
    praisePlace: PRAISE_PLACE,
    isNearLoss: isInDanger,
    // Its rules ask for GAME OVER! at once.
    ending: () => undefined,
    card,
    Hud,
    Lesson: () => <Lesson paint={paintLesson} lines={['balloon-pop.lesson', 'balloon-pop.lesson-more']} />,
  },
];
