import type { Explosion } from '#shared/games/chain-reaction/modes/puzzles/explosions';
import type { Puzzle } from '#shared/games/chain-reaction/modes/puzzles/puzzle';
import { FAILURES_FOR_HINT } from '#shared/games/chain-reaction/modes/puzzles/rules';
import type { PuzzleEvent, PuzzleState } from '#shared/games/chain-reaction/modes/puzzles/state';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import type { SoundName } from '../../../../audio/cues';
import { panOf } from '../../../../audio/pan';
import type { Rumble } from '../../../../input/gamepad/rumble';
import type { SoundOutput } from '../../../../play/presentation';
import { describeFailure } from './screens/failure';
import { distanceToWall } from './view/wall-shadows';

/** What a kind of ball adds to the note of its explosion. */
const VOICES: Partial<Record<Explosion['kind'], SoundName>> = {
  gold: 'gold',
  big: 'big',
  slow: 'slow',
  rocket: 'rocket',
  armour: 'armour',
};

const SOUNDS = {
  ignited: 'ignite',
  exploded: 'note',
  magnetised: 'magnet',
  landed: 'thud',
  cracked: 'crack',
  shattered: 'glass',
  'goal-met': 'quota',
  failed: 'fail',
  won: 'level',
  retried: 'rewind',
  hinted: 'select',
} as const satisfies Record<PuzzleEvent['type'], SoundName>;

function announcement({ type }: PuzzleEvent, state: PuzzleState, { announce }: SoundOutput): void {
  if (type === 'goal-met') announce('puzzles.goal-met');
  if (type === 'retried') announce('puzzles.retried');
  if (type === 'hinted') announce('puzzles.hint-shown');
  if (type === 'failed' && state.failures === FAILURES_FOR_HINT)
    announce(describeFailure(state), 'puzzles.hint-offered');
  else if (type === 'failed') announce(describeFailure(state));
}

/** Plays the sounds of an event. */
export function playEvent(event: PuzzleEvent, play: SoundOutput['play'], { walls }: Puzzle): void {
  const explosion = 'explosion' in event ? event.explosion : undefined;
  const place = 'place' in event ? event.place : explosion;
  const pan = place ? panOf(place, FIELD) : 0;
  play(SOUNDS[event.type], { pan, step: Math.max(0, (explosion?.depth ?? 0) - 1) });
  if (explosion && (event.type === 'exploded' || event.type === 'ignited')) {
    const voice = VOICES[explosion.kind];
    if (voice) play(voice, { pan });
    if (walls.some((wall) => distanceToWall(explosion, wall) < explosion.fullRadius)) play('thud', { pan });
  }
}

/** Plays the sounds of an event, and announces how a try goes. */
export function sound(event: PuzzleEvent, output: SoundOutput, state: PuzzleState): void {
  // Breaking glass says it all.
  if (event.type !== 'failed' || !state.attempt.broken) playEvent(event, output.play, state.puzzle);
  announcement(event, state, output);
}

/** The goal, a failed try, and the win. */
export function rumble({ type }: PuzzleEvent): Rumble | undefined {
  if (type === 'goal-met') return { kind: 'cheer' };
  if (type === 'failed') return { kind: 'thud' };
  return type === 'won' ? { kind: 'ending' } : undefined;
}
