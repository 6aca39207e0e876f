import type { BubbleEvent } from '#shared/games/bubble-shooter/events';
import { bubbleShooterInfo } from '#shared/games/bubble-shooter/info';
import type { BubbleState } from '#shared/games/bubble-shooter/state';
import { announce } from '../../app/messages';
import { playSound, type SoundName } from '../../audio';
import { panOf } from '../pan';

/** The notes of a match follow each other by this many seconds, and so make a tune. */
const RIPPLE_SECONDS = 0.055;
const MAX_NOTES = 8;

const PLAIN_SOUNDS: Partial<Record<BubbleEvent['type'], SoundName>> = {
  fired: 'shot',
  bounced: 'bounce',
  swapped: 'swap',
  'dealt-again': 'swap',
  'ceiling-dropped': 'ceiling',
  'rows-entered': 'ceiling',
  'bubbles-arrived': 'incoming',
  hurry: 'hurry',
  won: 'win',
  lost: 'loss',
};

const WARNINGS: Partial<Record<BubbleEvent['type'], string>> = {
  hurry: 'Hurry!',
  'ceiling-dropped': 'The ceiling came down.',
  'rows-entered': 'A new row came in.',
};

function knockDown({ bubbles, bombs, wilds }: Extract<BubbleEvent, { type: 'knocked-down' }>): void {
  const struck = bubbles.filter(({ cause }) => cause !== 'detached').slice(0, MAX_NOTES);
  const pan = panOf(bubbles[0] ?? { x: 0 }, bubbleShooterInfo);
  struck.forEach((bubble, step) => {
    playSound('knock-down', { pan: panOf(bubble, bubbleShooterInfo), step, delay: step * RIPPLE_SECONDS });
  });
  if (bubbles.some(({ cause }) => cause === 'detached'))
    playSound('drop', { pan, delay: struck.length * RIPPLE_SECONDS });
  if (bombs > 0) playSound('bomb', { pan });
  if (wilds > 0) playSound('wild', { pan });
}

/** Plays the sounds of an event, and announces the warnings. */
export function sound(event: BubbleEvent, { sides, phase, mode }: BubbleState): void {
  const side = 'player' in event ? sides[event.player] : undefined;
  const pan = panOf('x' in event ? event : { x: (side ?? sides[0]).board.centreX }, bubbleShooterInfo);
  const plain = PLAIN_SOUNDS[event.type];
  const warning = WARNINGS[event.type];
  if (plain) playSound(plain, { pan });
  if (warning) announce(warning);
  if (event.type === 'landed') playSound(event.hitStone ? 'stone' : 'stick', { pan });
  if (event.type === 'knocked-down') knockDown(event);
  // The last level and the last round have the sound of the run's end instead.
  if (phase === 'over') return;
  if (event.type === 'level-cleared') playSound('level');
  if (event.type === 'round-ended') {
    const isLost = event.winner === null || (event.winner === 1 && mode.type === 'versus' && mode.hasBot);
    playSound(isLost ? 'fail' : 'level');
  }
}
