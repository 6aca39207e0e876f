// The one module that talks to howler.
import { Howl, Howler, type HowlOptions } from 'howler';
import type { VoiceSettings } from './cues';
import { connectThroughLimiter } from './limiter';
import { LOOP_MARGIN_SECONDS, LOOP_SECONDS } from './loop';
import { createSleeper, type Sleeper } from './sleep';

const URLS = import.meta.glob<string>('../../assets/sounds/*', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** howler takes a pan of exactly 0 for no panner, which is 3 dB louder than a centred one. */
const CENTRE_PAN = 1e-6;

/** A sound that is playing. */
export interface Voice {
  /** Glides to a gain, 0–1. */
  fade(gain: number, ms: number): void;
  /** Fades out, and ends. */
  stop(ms: number): void;
}

/** A file of `assets/sounds/`, decoded. */
export interface Clip {
  /** Settles when it can be played, or with false when it never can. */
  loaded: Promise<boolean>;
  /** Plays it once. `onEnd` is called once, whether it ran out or was stopped. */
  play(settings: VoiceSettings, onEnd: () => void): Voice;
  /** Loops a music file from so many seconds into its loop, at gain 0. */
  loop(fromSeconds: number): Voice;
  /** Frees its memory, as soon as its voices have ended. */
  unload(): void;
}

/** The way to the speakers. */
export interface Output extends Sleeper {
  /** Starts to fetch and decode a file. */
  load(file: string): Clip;
  /** Seconds of sound put out so far. */
  seconds(): number;
  /** Silences all voices at once, or lets them be heard. */
  mute(muted: boolean): void;
}

// Each voice is a Howl of its own, sharing the clip's buffer: a Howl takes rate, gain and pan before it
// starts, where one of its sounds takes them only after, when the attack may have been heard already.
function createVoice(options: HowlOptions, onEnd?: () => void): Voice & { howl: Howl } {
  const howl = new Howl(options);
  function end(): void {
    if (howl.state() === 'unloaded') return;
    howl.unload();
    onEnd?.();
  }
  function fade(gain: number, ms: number): void {
    if (howl.state() === 'unloaded') return;
    // howler never finishes a fade that goes nowhere.
    if (howl.volume() === gain) howl.volume(gain);
    else howl.fade(howl.volume(), gain, ms);
  }
  if (!options.sprite) howl.once('end', end);
  return {
    howl,
    fade,
    stop(ms) {
      fade(0, ms);
      // The audio clock runs a little behind the timers.
      setTimeout(end, 2 * ms);
    },
  };
}

function load(file: string): Clip {
  const src = [URLS[`../../assets/sounds/${file}`] ?? file];
  const loader = new Howl({ src, preload: false });
  const loaded = new Promise<boolean>((resolve) => {
    loader.once('load', () => resolve(true));
    loader.once('loaderror', (_, cause) => {
      if (loader.state() !== 'unloaded') console.warn(`The sound ${file} could not be loaded.`, cause);
      resolve(false);
    });
  });
  loader.load();
  return {
    loaded,
    play({ rate, gain, pan }, onEnd) {
      const options = { src, rate, volume: gain, stereo: pan || CENTRE_PAN };
      const voice = createVoice(options, onEnd);
      voice.howl.play();
      return voice;
    },
    loop(fromSeconds) {
      const voice = createVoice({
        src,
        volume: 0,
        sprite: { loop: [LOOP_MARGIN_SECONDS * 1000, LOOP_SECONDS * 1000, true] },
      });
      voice.howl.seek(LOOP_MARGIN_SECONDS + fromSeconds, voice.howl.play('loop'));
      return voice;
    },
    unload: () => loader.unload(),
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
    seconds: () => context.currentTime,
    mute: (muted) => Howler.mute(muted),
  };
}
