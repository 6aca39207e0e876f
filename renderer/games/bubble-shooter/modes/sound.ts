import type { BubbleEvent } from '#shared/games/bubble-shooter/rules/events';
import type { BubbleState } from '#shared/games/bubble-shooter/rules/state';
import { panOf } from '../../../audio/pan';
import { FIELD } from '#shared/games/bubble-shooter/board/board';
import type { SoundOutput } from '../../../play/presentation';
import type { PlainMessageId } from '#shared/text/messages';
import type { SoundName } from '../../../audio/cues';

/** The notes of a match follow each other by this many seconds, and so make a tune. */
const RIPPLE_SECONDS = 0.055;
const MAX_NOTES = 8;

const PLAIN_SOUNDS: Partial<Record<BubbleEvent['type'], SoundName>> = {
  fired: 'shot',
  bounced: 'bounce',
  swapped: 'swap',
  passed: 'swap',
  'dealt-again': 'swap',
  'bubbles-sent': 'rocket',
  'floated-away': 'magnet',
  'ceiling-dropped': 'ceiling',
  'rows-entered': 'ceiling',
  'bubbles-arrived': 'incoming',
  hurry: 'hurry',
  won: 'win',
  lost: 'loss',
};

const WARNINGS: Partial<Record<BubbleEvent['type'], PlainMessageId>> = {
  hurry: 'bubble-shooter.hurry',
  'ceiling-dropped': 'bubble-shooter.ceiling-dropped',
  'rows-entered': 'bubble-shooter.row-entered',
};

function knockDown(
  { bubbles, bombs, wilds }: Extract<BubbleEvent, { type: 'knocked-down' }>,
  play: SoundOutput['play'],
): void {
  const struck = bubbles.filter(({ cause }) => cause !== 'detached').slice(0, MAX_NOTES);
  const pan = panOf(bubbles[0] ?? { x: 0 }, FIELD);
  struck.forEach((bubble, step) => {
    play('knock-down', { pan: panOf(bubble, FIELD), step, delay: step * RIPPLE_SECONDS });
  });
  if (bubbles.some(({ cause }) => cause === 'detached'))
    play('drop', { pan, delay: struck.length * RIPPLE_SECONDS });
  if (bombs > 0) play('bomb', { pan });
  if (wilds > 0) play('wild', { pan });
}

/** Plays the sounds of an event, and announces the warnings. */
export function sound(
  event: BubbleEvent,
  { play, announce }: SoundOutput,
  { sides, phase }: BubbleState,
): void {
  const side = 'player' in event ? sides[event.player] : undefined;
  const pan = panOf('x' in event ? event : { x: (side ?? sides[0]).launcherX }, FIELD);
  const plain = PLAIN_SOUNDS[event.type];
  const warning = WARNINGS[event.type];
  if (plain) play(plain, { pan });
  if (warning) announce(warning);
  if (event.type === 'landed') play(event.hitStone ? 'stone' : 'stick', { pan });
  if (event.type === 'chained') play('combo', { pan, step: event.link - 1 });
  if (event.type === 'knocked-down') knockDown(event, play);
  // The last level has the sound of the run's end instead.
  if (event.type === 'level-cleared' && phase !== 'over') play('level');
}
