import { chainReactionInfo } from '#shared/games/chain-reaction/info';
import type { ChainEvent } from '#shared/games/chain-reaction/state';
import { announce } from '../../app/messages';
import { playSound } from '../../audio';
import { panOf } from '../pan';

const JINGLES = {
  'quota-met': 'quota',
  completed: 'level',
  failed: 'fail',
  won: 'win',
  ended: 'loss',
} as const;

/** Plays the sounds of an event, and announces the quota. */
export function sound(event: ChainEvent): void {
  if (event.type === 'ignited' || event.type === 'exploded') {
    const { explosion } = event;
    const pan = panOf(explosion, chainReactionInfo);
    playSound(event.type === 'ignited' ? 'ignite' : 'note', { pan, step: Math.max(0, explosion.depth - 1) });
  } else {
    playSound(JINGLES[event.type]);
  }
  if (event.type === 'quota-met') announce('Quota met.');
}
