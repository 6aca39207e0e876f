import type { BalloonEvent } from '#shared/games/balloon-pop/modes/classic/state';
import { panOf } from '../../../../audio/pan';
import { FIELD } from '#shared/games/balloon-pop/modes/classic/rules';
import type { Rumble } from '../../../../input/gamepad/rumble';
import type { SoundOutput } from '../../../../play/presentation';

/** The pops of a chain sound one after another, this many seconds apart. */
const RIPPLE_SECONDS = 0.045;

/** Plays the sounds of an event, and announces the warning. */
export function sound(event: BalloonEvent, { play, announce }: SoundOutput): void {
  switch (event.type) {
    case 'popped': {
      const cue = { pan: panOf(event.balloon, FIELD), delay: event.order * RIPPLE_SECONDS };
      play('pop', cue);
      if (event.points < 0) play('wrong', cue);
      else if (event.order > 0) play('note', { ...cue, step: event.order });
      break;
    }
    case 'escaped':
      play('miss', { pan: panOf(event.balloon, FIELD) });
      break;
    case 'endangered':
      play('warning');
      announce('balloon-pop.warning');
      break;
    case 'lost':
      play('loss');
  }
}

/** A red that is popped, the third balloon of a chain, and the end. */
export function rumble(event: BalloonEvent): Rumble | undefined {
  if (event.type === 'lost') return { kind: 'ending' };
  if (event.type !== 'popped') return undefined;
  if (event.points < 0) return { kind: 'thud' };
  return event.order === 2 ? { kind: 'cheer' } : undefined;
}
