// The one module that talks to howler.
import { Howl, Howler, type HowlOptions } from 'howler';
import type { VoiceSettings } from './cues';
import { connectThroughLimiter } from './limiter';
import { createSleeper, type Sleeper } from './sleep';
import { loadTrack, type Track } from './track';

const URLS = import.meta.glob<string>('../../assets/sounds/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** howler takes a pan of exactly 0 for no panner, which is 3 dB louder than a centred one. */
const CENTRE_PAN = 1e-6;

/** An effect that is playing. */
export interface Voice {
  /** Fades out, and ends. */
  stop(ms: number): void;
}

/** An effect's file, decoded. */
export interface Clip {
  /** Settles when it can be played, or with false when it never can. */
  loaded: Promise<boolean>;
  /** Plays it once. `onEnd` is called once, whether it ran out or was stopped. */
  play(settings: VoiceSettings, onEnd: () => void): Voice;
}

/** The way to the speakers. */
export interface Output extends Sleeper {
  /** Starts to fetch and decode an effect's file. */
  load(file: string): Clip;
  /** Starts to fetch a music file. */
  loadTrack(file: string): Track;
  /** Seconds of sound put out so far. */
  seconds(): number;
  /** Silences all voices at once, or lets them be heard. */
  mute(muted: boolean): void;
}

const urlOf = (file: string): string => URLS[`../../assets/sounds/${file}`] ?? file;

function warnOf(file: string, cause: unknown): void {
  console.warn(`The sound ${file} could not be loaded.`, cause);
}

// Each voice is a Howl of its own, sharing the clip's buffer: a Howl takes rate, gain and pan before it
// starts, where one of its sounds takes them only after, when the attack may have been heard already.
function startVoice(options: HowlOptions & { stereo: number }, onEnd: () => void): Voice {
  const howl = new Howl(options);
  function end(): void {
    if (howl.state() === 'unloaded') return;
    howl.unload();
    onEnd();
  }
  howl.once('end', end).play();
  return {
    stop(ms) {
      // howler never finishes a fade that goes nowhere.
      if (howl.state() !== 'unloaded' && howl.volume() > 0) howl.fade(howl.volume(), 0, ms);
      // The audio clock runs a little behind the timers.
      setTimeout(end, 2 * ms);
    },
  };
}

function load(file: string): Clip {
  const src = [urlOf(file)];
  const loader = new Howl({ src, preload: false });
  const loaded = new Promise<boolean>((resolve) => {
    loader.once('load', () => resolve(true));
    loader.once('loaderror', (_, cause) => {
      warnOf(file, cause);
      resolve(false);
    });
  });
  loader.load();
  return {
    loaded,
    play: ({ rate, gain, pan }, onEnd) =>
      startVoice({ src, rate, volume: gain, stereo: pan || CENTRE_PAN }, onEnd),
  };
}

/** Starts howler, behind a limiter. Throws where there is no Web Audio. */
export function openOutput(): Output {
  Howler.autoUnlock = false;
  Howler.autoSuspend = false;
  // howler makes its context on the first call that needs one.
  Howler.volume(1);
  if (!Howler.usingWebAudio) throw new Error('Web Audio is not available.');
  // The sleeper runs the context. Were howler to think it suspended, it would queue calls and play them late.
  Object.assign(Howler, { state: 'running' });
  const context = Howler.ctx;
  connectThroughLimiter(context, Howler.masterGain);
  return {
    ...createSleeper(context),
    load,
    // howler can neither decode a part of a file nor start at a time on the audio clock.
    loadTrack: (file) => loadTrack(urlOf(file), Howler.masterGain, (cause) => warnOf(file, cause)),
    seconds: () => context.currentTime,
    mute: (muted) => Howler.mute(muted),
  };
}
