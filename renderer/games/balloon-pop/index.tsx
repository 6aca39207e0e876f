import './hud.css';
import type { JSX } from 'preact';
import { balloonPop } from '#shared/games/balloon-pop/index';
import { isInDanger, isOver } from '#shared/games/balloon-pop/rules';
import type { BalloonEvent, BalloonState } from '#shared/games/balloon-pop/state';
import { confirmLabel } from '../../input/hints';
import { seconds } from '../../ui/format';
import { Figures } from '../../ui/parts/figures';
import { Reading, useLive } from '../../ui/parts/hud';
import { Lesson } from '../../ui/parts/lesson';
import type { CardContent, Coaching, LiveProps, Presentation } from '../presentation';
import { paintLesson } from './art';
import { sound, WARNING } from './sound';
import { createView } from './view';

const FIRST_STEP: Coaching = { control: 'fire', purpose: 'on a green balloon' };

function Hud({ live }: LiveProps<BalloonState>): JSX.Element {
  const isWarned = useLive(live, (state) => isInDanger(state) && !isOver(state));
  return (
    <>
      <div class="hud-corner balloon-readings">
        <Reading live={live} label="Time" of={(state) => seconds(state.ticks)} />
        <Reading live={live} label="Score" of={(state) => state.score} />
      </div>
      {isWarned && <p class="hud-alert balloon-warning">{WARNING}</p>}
    </>
  );
}

function RestartHint(): JSX.Element {
  return <p class="lead">Press {confirmLabel()} to Restart</p>;
}

function card({ ticks, highestScore, greensPopped }: BalloonState): CardContent {
  return {
    heading: 'GAME OVER!',
    summary: `You lasted ${seconds(ticks)} seconds.`,
    action: 'Restart',
    body: (
      <>
        <Figures of={{ Time: seconds(ticks), 'Top score': highestScore, Greens: greensPopped }} />
        <RestartHint />
      </>
    ),
  };
}

/** All that is seen and heard of Balloon Pop. */
export const presentation: Presentation<BalloonState, BalloonEvent> = {
  rules: balloonPop,
  demo: { seed: 292, choices: { level: 4 }, fromSecond: 8 },
  createView,
  sound,
  card,
  coach: ({ greensPopped }) => (greensPopped === 0 ? FIRST_STEP : undefined),
  Hud,
  Lesson: () => (
    <Lesson
      paint={paintLesson}
      lines={['Pop the green stars. Spare the red crosses.', 'Balloons that touch pop together.']}
    />
  ),
  tips: [
    'You start with 100 points. A green is worth +10, a red −50, and a green that gets away −10.',
    'The game is over when your score goes below 0. The longer you last, the higher you rank.',
    'Point at a balloon to see all that it would pop.',
  ],
};
