import { balloonPopInfo } from '#shared/games/balloon-pop/info';
import type { BalloonEvent } from '#shared/games/balloon-pop/state';
import { announce } from '../../app/messages';
import { playSound } from '../../audio';
import { panOf } from '../pan';

/** What is shown and announced while one red would end the game. */
export const WARNING = 'One red ends the game!';

/** The pops of a chain sound one after another, this many seconds apart. */
const RIPPLE_SECONDS = 0.045;

/** Plays the sounds of an event, and announces the warning. */
export function sound(event: BalloonEvent): void {
  switch (event.type) {
    case 'popped': {
      const cue = { pan: panOf(event.balloon, balloonPopInfo), delay: event.order * RIPPLE_SECONDS };
      playSound('pop', cue);
      if (event.points < 0) playSound('wrong', cue);
      else if (event.order > 0) playSound('note', { ...cue, step: event.order });
      break;
    }
    case 'escaped':
      playSound('miss', { pan: panOf(event.balloon, balloonPopInfo) });
      break;
    case 'endangered':
      playSound('warning');
      announce(WARNING);
      break;
    case 'lost':
      playSound('loss');
  }
}
