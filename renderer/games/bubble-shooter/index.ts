import type { BubbleEvent } from '#shared/games/bubble-shooter/events';
import { bubbleShooter } from '#shared/games/bubble-shooter/index';
import type { BubbleState } from '#shared/games/bubble-shooter/state';
import type { Coaching, Presentation } from '../presentation';
import { launchers } from './launchers';
import { Backdrop } from './screens/backdrop';
import { card } from './screens/cards';
import { Hud } from './screens/hud';
import { JourneyMap } from './screens/journey-map';
import { ModeLesson } from './screens/mode-lesson';
import { sound } from './sound';
import { createView } from './view';

const STEPS: Coaching[] = [
  { control: 'fire', purpose: 'to fire at two of the same kind' },
  { control: 'swap', purpose: 'to swap your two bubbles' },
];

/** All that is seen and heard of Bubble Shooter. */
export const presentation: Presentation<BubbleState, BubbleEvent> = {
  rules: bubbleShooter,
  launchers,
  demo: { seed: 17, choices: { level: 3 }, fromSecond: 9 },
  createView,
  sound,
  card,
  coach: ({ sides, cleared }) => (sides.length === 1 && cleared === 0 ? STEPS[sides[0].shots] : undefined),
  Hud,
  Backdrop,
  Lesson: ModeLesson,
  LevelMap: JourneyMap,
  tips: [
    'Whatever no longer hangs from the ceiling falls too, and scores far more. Shots bounce off the walls.',
    'The ceiling drops after as many shots as the board is wide. A bubble fires by itself after 12 seconds.',
    'A wild bubble matches any kind, a bomb goes off when you land beside it, and a stone never matches.',
  ],
};
