import type { Track, TrackVoice } from './track';

const FADE_MS = 1200;

/** How long a silent layer plays on. So one that comes and goes quickly is not decoded afresh each time. */
const LINGER_MS = 3000;

/** A track that comes and goes over a piece, in time with it. */
export interface Layer {
  /** Fades to a gain, 0–1. At 0 it soon holds nothing decoded. */
  setGain(gain: number): void;
  /** Fades out, and ends. */
  stop(ms: number): void;
}

/** A silent layer for a piece that began at `originSeconds` on the audio clock. */
export function createLayer(track: Track, originSeconds: number): Layer {
  let voice: TrackVoice | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stop(ms: number): void {
    clearTimeout(timer);
    voice?.stop(ms);
    voice = undefined;
  }

  return {
    stop,
    setGain(gain) {
      clearTimeout(timer);
      voice?.fade(gain, FADE_MS);
      if (gain > 0) voice ??= track.play(originSeconds, gain, FADE_MS);
      else timer = setTimeout(() => stop(0), LINGER_MS);
    },
  };
}
