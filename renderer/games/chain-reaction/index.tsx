import { chainReaction } from '#shared/games/chain-reaction/index';
import type { ChainEvent, ChainState } from '#shared/games/chain-reaction/state';
import { Lesson } from '../../ui/parts/lesson';
import type { Coaching, Presentation } from '../presentation';
import { paintLesson } from './art';
import { card } from './cards';
import { Hud } from './hud';
import { sound } from './sound';
import { createView } from './view';

const FIRST_STEP: Coaching = { control: 'fire', purpose: 'in the path of a ball' };

/** All that is seen and heard of Chain Reaction. */
export const presentation: Presentation<ChainState, ChainEvent> = {
  rules: chainReaction,
  demo: { seed: 176, choices: { level: 12 }, fromSecond: 3.3 },
  createView,
  sound,
  card,
  coach: ({ status, cleared }) => (status === 'aiming' && cleared === 0 ? FIRST_STEP : undefined),
  canFastForward: ({ status }) => status === 'chain',
  Hud,
  Lesson: () => (
    <Lesson
      paint={paintLesson}
      lines={['You have one click. Start a chain with it.', 'Each link is worth far more than the last.']}
    />
  ),
  tips: [
    'Every ball that touches an explosion explodes in turn. Reach the quota to pass each of the twelve levels.',
    'A ball is worth 100 × its place in the chain, cubed: 100, 800, 2,700 and so on.',
    'After your click, hold the button or the fire key to speed things up.',
  ],
};
