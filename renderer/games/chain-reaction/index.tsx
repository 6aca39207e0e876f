import { chainReaction } from '#shared/games/chain-reaction/index';
import { chainReactionInfo } from '#shared/games/chain-reaction/info';
import type { ChainEvent, ChainState } from '#shared/games/chain-reaction/state';
import { announce } from '../../app/messages';
import { playSound } from '../../audio';
import { Lesson } from '../../ui/parts/lesson';
import { panOf } from '../pan';
import type { Presentation } from '../presentation';
import { paintLesson } from './art';
import { card } from './cards';
import { Hud } from './hud';
import { createView } from './view';

const JINGLES = {
  'quota-met': 'quota',
  completed: 'level',
  failed: 'fail',
  won: 'win',
  ended: 'loss',
} as const;

function sound(event: ChainEvent): void {
  if (event.type === 'ignited' || event.type === 'exploded') {
    const { explosion } = event;
    const pan = panOf(explosion, chainReactionInfo);
    playSound(event.type === 'ignited' ? 'ignite' : 'note', { pan, step: Math.max(0, explosion.depth - 1) });
  } else {
    playSound(JINGLES[event.type]);
  }
  if (event.type === 'quota-met') announce('Quota met.');
}

/** All that is seen and heard of Chain Reaction. */
export const presentation: Presentation<ChainState, ChainEvent> = {
  rules: chainReaction,
  demo: { seed: 176, choices: { level: 12 }, fromSecond: 3.3 },
  createView,
  sound,
  card,
  canFastForward: ({ stage }) => stage === 'chain',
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
