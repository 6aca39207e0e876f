import type { ChainEvent } from '#shared/games/chain-reaction/modes/classic/state';
import { panOf } from '../../../../audio/pan';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import type { Rumble } from '../../../../input/gamepad/rumble';
import type { SoundOutput } from '../../../../play/presentation';

const JINGLES = {
  'quota-met': 'quota',
  completed: 'level',
  failed: 'fail',
  won: 'win',
  ended: 'loss',
} as const;

/** Plays the sounds of an event, and announces the quota. */
export function sound(event: ChainEvent, { play, announce }: SoundOutput): void {
  if (event.type === 'ignited' || event.type === 'exploded') {
    const { explosion } = event;
    const pan = panOf(explosion, FIELD);
    play(event.type === 'ignited' ? 'ignite' : 'note', { pan, step: Math.max(0, explosion.depth - 1) });
  } else {
    play(JINGLES[event.type]);
  }
  if (event.type === 'quota-met') announce('chain-reaction.quota-met');
}

/** The quota, a failed level, and the win. */
export function rumble({ type }: ChainEvent): Rumble | undefined {
  if (type === 'quota-met') return { kind: 'cheer' };
  if (type === 'failed') return { kind: 'thud' };
  return type === 'won' ? { kind: 'ending' } : undefined;
}
