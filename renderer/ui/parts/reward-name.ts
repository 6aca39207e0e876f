import type { Adornment } from '#shared/saved/rewards';
import type { Message } from '#shared/text/messages';

/** What a face, a launcher, a trail or a sky is called. */
export function nameOf({ kind, name }: Adornment): Message {
  return kind === 'face' ? { id: 'players.face-name', face: name } : { id: 'rewards.name', reward: name };
}
