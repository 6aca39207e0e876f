import type { ZenEvent } from '#shared/games/balloon-pop/modes/zen/state';
import { tuneOf } from '#shared/games/balloon-pop/modes/zen/tunes';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import { panOf } from '../../../../audio/pan';
import type { SoundOutput } from '../../../../play/presentation';

/** The pops of a chain sound one after another, this many seconds apart. */
const RIPPLE_SECONDS = 0.045;

/** The closing chord lets a tune's last note be heard first. */
const CHORD_DELAY_SECONDS = 0.3;

/** Plays the sounds of an event, and announces a finished tune. A miss is silent, so the tune stays whole. */
export function sound(event: ZenEvent, { play, announce }: SoundOutput): void {
  if (event.type === 'popped') {
    play('pop', { pan: panOf(event.balloon, SKY), delay: event.order * RIPPLE_SECONDS });
  } else if (event.type === 'note') {
    play('note', { pan: panOf(event.balloon, SKY), semitones: event.semitones });
  } else if (event.type === 'tune-finished') {
    play('quota', { delay: CHORD_DELAY_SECONDS });
    announce({ id: 'balloon-pop.zen.finished', tune: { id: tuneOf(event.level).title } });
  }
}
