import { effectFileOf, voiceSettingsOf, SOUND_NAMES, type Cue, type SoundName } from './cues';
import type { Clip, Output, Voice } from './output';
import { book, rippleStartMs } from './ripple';

/** With this many copies of a sound playing, the oldest gives way. So a crowd never silences another sound. */
const VOICES_PER_SOUND = 10;
const GIVE_WAY_MS = 30;

/** A sound held up for longer than this, by loading or by a context that may not run, is left out. */
const STALE_MS = 1000;

/** Plays the effects. */
export interface SoundEffects {
  /** Loads those that are not loaded yet. */
  load: () => void;
  /** Sets the gain, 0–1, of the sounds that start from now on. */
  setGain(gain: number): void;
  /** Plays a sound that was asked for at `askedAtMs`, on the clock of `performance.now`. */
  play: (name: SoundName, cue: Cue, askedAtMs: number) => void;
}

interface Channel {
  clip: Clip;
  bookedMs: number[];
  /** The oldest first. */
  voices: Set<Voice>;
}

/** Makes the player of effects, with nothing loaded and a gain of 0. */
export function createSoundEffects(output: Output): SoundEffects {
  const channels = new Map<SoundName, Channel>();
  let gain = 0;

  function channelOf(name: SoundName): Channel {
    const channel = channels.get(name) ?? {
      clip: output.load(effectFileOf(name)),
      bookedMs: [],
      voices: new Set(),
    };
    channels.set(name, channel);
    return channel;
  }

  function start(name: SoundName, cue: Cue): void {
    const { clip, voices } = channelOf(name);
    const [oldest] = voices;
    if (oldest && voices.size >= VOICES_PER_SOUND) {
      voices.delete(oldest);
      oldest.stop(GIVE_WAY_MS);
    }
    const settings = voiceSettingsOf(name, cue, Math.random());
    const release = output.hold();
    const voice = clip.play({ ...settings, gain: settings.gain * gain }, () => {
      voices.delete(voice);
      release();
    });
    voices.add(voice);
  }

  async function play(name: SoundName, cue: Cue, askedAtMs: number): Promise<void> {
    const channel = channelOf(name);
    const delayMs = Math.max(0, (cue.delay ?? 0) * 1000);
    const startMs = rippleStartMs(channel.bookedMs, askedAtMs + delayMs);
    if (startMs === undefined) return;
    channel.bookedMs = book(channel.bookedMs, startMs, askedAtMs);

    // The context wakes while the sound waits its turn. One that never does must not be held for ever.
    const waitMs = startMs - askedAtMs;
    setTimeout(output.hold(), waitMs + STALE_MS);
    const [loaded] = await Promise.all([channel.clip.loaded, output.running()]);
    if (!loaded || performance.now() - askedAtMs > STALE_MS) return;
    const startIfAudible = (): void => {
      if (gain > 0) start(name, cue);
    };
    if (waitMs > 0) setTimeout(startIfAudible, waitMs);
    else startIfAudible();
  }

  return {
    load: () => SOUND_NAMES.forEach(channelOf),
    setGain(value) {
      gain = value;
    },
    play: (name, cue, askedAtMs) => void play(name, cue, askedAtMs),
  };
}
