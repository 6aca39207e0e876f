import { chainSemitones } from './scale';

/** Every effect. Each is a file in `assets/sounds/`; docs/sound.md says when it plays. */
export const SOUND_NAMES = [
  'pop',
  'wrong',
  'miss',
  'warning',
  'ice',
  'giant-hit',
  'giant-burst',
  'combo',
  'heart',
  'ignite',
  'note',
  'quota',
  'gold',
  'big',
  'slow',
  'rocket',
  'magnet',
  'glass',
  'crack',
  'armour',
  'thud',
  'rewind',
  'shot',
  'bounce',
  'stick',
  'swap',
  'knock-down',
  'drop',
  'ceiling',
  'hurry',
  'bomb',
  'wild',
  'stone',
  'incoming',
  'level',
  'fail',
  'win',
  'loss',
  'select',
  'praise',
  'phew',
  'record',
  'star',
  'count',
] as const;

/** The name of an effect. */
export type SoundName = (typeof SOUND_NAMES)[number];

/** The long ones, which would take a megabyte uncompressed. */
const JINGLES: readonly SoundName[] = ['win', 'loss', 'level', 'quota', 'fail', 'phew', 'slow'];

/** The name of an effect's file. */
export function effectFileOf(name: SoundName): string {
  return `${name}.${JINGLES.includes(name) ? 'ogg' : 'wav'}`;
}

/** How an effect is played this time. */
export interface Cue {
  /** Where it happens, from −1 (left) to 1 (right). */
  pan?: number;
  /** For the sounds in `STEPPED`: steps up the pentatonic scale, from 0. Any size stays a melody. */
  step?: number;
  /** For a note of a tune: its pitch in semitones from C, in place of a step. */
  semitones?: number;
  /** Seconds to wait. */
  delay?: number;
}

/** What a cue does to its file. */
export interface VoiceSettings {
  /** A factor of speed, and so of pitch. */
  rate: number;
  /** A factor of amplitude. */
  gain: number;
  /** From −1 (left) to 1 (right). */
  pan: number;
}

const STEPPED: readonly SoundName[] = ['note', 'knock-down', 'praise', 'star', 'count', 'combo'];

/** How far, either way, the sounds that repeat most stray from their pitch. The tuned ones never do. */
const STRAY_SEMITONES: Partial<Record<SoundName, number>> = {
  pop: 1.5,
  shot: 0.5,
  bounce: 0.3,
  stick: 0.8,
  drop: 1,
  stone: 1,
  bomb: 1,
  thud: 1,
  'giant-hit': 1.5,
};

/** A sound in one ear alone is tiring on headphones, and lost to a player who hears with the other. */
const WIDEST_PAN = 0.7;

/** The ear favours high notes, so they lose this power of their rate: about 2 dB an octave. */
const TREBLE_CUT = 0.35;

/** How a cue's file is to be played. `luck`, 0–1, picks the stray in pitch. */
export function voiceSettingsOf(name: SoundName, cue: Cue, luck: number): VoiceSettings {
  const { pan = 0, step = 0, semitones = chainSemitones(step) } = cue;
  const stray = (STRAY_SEMITONES[name] ?? 0) * (2 * luck - 1);
  const rate = 2 ** ((STEPPED.includes(name) ? semitones : stray) / 12);
  return {
    rate,
    gain: Math.min(1, rate ** -TREBLE_CUT),
    pan: Math.max(-1, Math.min(1, pan || 0)) * WIDEST_PAN,
  };
}
