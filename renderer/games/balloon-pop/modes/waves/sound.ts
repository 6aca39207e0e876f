import { isRed, type Kind } from '#shared/games/balloon-pop/modes/waves/balloons';
import { comboOf } from '#shared/games/balloon-pop/modes/waves/combo';
import type { WavesEvent, WavesState } from '#shared/games/balloon-pop/modes/waves/state';
import { SKY } from '#shared/games/balloon-pop/rules/sky';
import { levelName } from '#shared/text/level-names';
import type { SoundName } from '../../../../audio/cues';
import { panOf } from '../../../../audio/pan';
import type { Rumble } from '../../../../input/gamepad/rumble';
import type { SoundOutput } from '../../../../play/presentation';
import { BEAT_SECONDS, beatsOf, GIANT_BURST_SECONDS, MOST_BEATS } from './view/ripple';

/** What a kind of balloon adds to its pop. A red's sound is that of the heart that it costs. */
const VOICES: Partial<Record<Kind, SoundName>> = { gold: 'gold', ice: 'ice', bomb: 'bomb', nested: 'swap' };

/** How long each of these waits, in seconds, so that it follows the chain that led to it. */
const DELAYS = { combo: 0.3, warning: 0.6, ending: 0.45, heart: 1.7 };

/** A chain of so many greens is felt. */
const RUMBLING_GREENS = 6;

type Play = SoundOutput['play'];
type EventOf<Type> = Extract<WavesEvent, { type: Type }>;

/** A pop and a note on each beat. A higher combo starts higher, as far as that leaves the chain room to climb. */
function playChain({ chain, greens }: EventOf<'popped'>, play: Play, state: WavesState): void {
  const beats = beatsOf(chain);
  const first = Math.min(comboOf(state) - 1, MOST_BEATS - beats.length);
  const sings = greens > 1 && !chain.some(isRed);
  for (const [beat, links] of beats.entries()) {
    const cue = { pan: links[0] ? panOf(links[0], SKY) : 0, delay: beat * BEAT_SECONDS };
    play('pop', cue);
    if (sings) play('note', { ...cue, step: first + beat });
    for (const voice of new Set(links.map(({ kind }) => VOICES[kind]))) if (voice) play(voice, cue);
  }
}

function playGiant({ giant, damage, result }: EventOf<'giant-hit'>, play: Play, { round }: WavesState): void {
  const pan = panOf(giant, SKY);
  if (damage > 0) play('giant-hit', { pan });
  else play(round.wave.giant?.way === 'armoured' ? 'crack' : 'thud', { pan });
  if (result === 'splits') play('big', { pan });
  if (result === 'bursts') play('giant-burst', { pan, delay: GIANT_BURST_SECONDS });
}

function playEvent(event: WavesEvent, play: Play, state: WavesState): void {
  switch (event.type) {
    case 'popped':
      return playChain(event, play, state);
    case 'giant-hit':
      return playGiant(event, play, state);
    case 'missed':
      return play('thud', { pan: panOf(event.click, SKY) });
    case 'escaped':
      return play('miss', { pan: panOf(event.balloon, SKY) });
    case 'combo':
      return event.to > event.from
        ? play('combo', { step: event.to - 2, delay: DELAYS.combo })
        : play('rewind');
    case 'heart-lost':
      play('wrong', { pan: panOf(event.culprit, SKY) });
      return state.hearts === 1 ? play('warning', { delay: DELAYS.warning }) : undefined;
    case 'heart-won':
      return play('heart', { delay: DELAYS.heart });
    case 'thawed':
      return play('bounce');
    case 'wave-cleared':
      return play(state.phase === 'over' ? 'win' : 'level', { delay: DELAYS.ending });
    case 'lost':
      return play('loss', { delay: DELAYS.ending });
    default:
  }
}

/** Plays the sounds of an event, and announces hearts, the combo, the frost and each wave. */
export function sound(event: WavesEvent, { play, announce }: SoundOutput, state: WavesState): void {
  const { hearts: count, level, round } = state;
  playEvent(event, play, state);
  if (event.type === 'combo') announce({ id: 'waves.combo', combo: event.to });
  if (event.type === 'heart-lost' && count > 0) announce({ id: 'waves.heart-lost', count });
  if (event.type === 'heart-won') announce('waves.heart-won');
  if (event.type === 'frozen') announce('waves.frozen');
  if (event.type === 'wave-started')
    announce({ id: 'waves.started', level, title: levelName('balloon-pop', round.wave.name) });
}

/** A long chain, a lost heart, a giant's end, and the end of the run. */
export function rumble(event: WavesEvent): Rumble | undefined {
  if (event.type === 'won' || event.type === 'lost') return { kind: 'ending' };
  if (event.type === 'heart-lost') return { kind: 'thud' };
  if (event.type === 'giant-hit') return event.result === 'stands' ? undefined : { kind: 'ending' };
  return event.type === 'popped' && event.greens >= RUMBLING_GREENS ? { kind: 'cheer' } : undefined;
}
