import { LOOP_SECONDS } from './loop';
import type { Clip, Output, Voice } from './output';

const FADE_IN_MS = 400;
const FADE_OUT_MS = 200;
const GLIDE_MS = 60;

/** Plays the music of this name, or none, at a gain of 0–1. */
export type SetMusic = (name: string | undefined, gain: number) => void;

interface Track {
  name: string;
  clip: Clip;
  isLoaded: boolean;
  /** Where in the loop it goes on from. */
  fromSeconds: number;
  playing?: { voice: Voice; gain: number; sinceSeconds: number; release: () => void };
}

/** Makes the player of music. It keeps one track decoded, and none at a gain of 0. */
export function createMusic(output: Output): SetMusic {
  let wanted: { name: string | undefined; gain: number } = { name: undefined, gain: 0 };
  let track: Track | undefined;

  function load(name: string): Track {
    const loading: Track = { name, clip: output.load(`${name}.ogg`), isLoaded: false, fromSeconds: 0 };
    void loading.clip.loaded.then((loaded) => {
      loading.isLoaded = loaded;
      follow();
    });
    return loading;
  }

  function pause(paused: Track): void {
    if (!paused.playing) return;
    const { voice, sinceSeconds, release } = paused.playing;
    paused.fromSeconds = (paused.fromSeconds + output.seconds() - sinceSeconds) % LOOP_SECONDS;
    paused.playing = undefined;
    voice.stop(FADE_OUT_MS);
    release();
  }

  function play(played: Track, gain: number): void {
    if (!played.playing) {
      const release = output.hold();
      const voice = played.clip.loop(played.fromSeconds);
      played.playing = { voice, gain, sinceSeconds: output.seconds(), release };
      voice.fade(gain, FADE_IN_MS);
    } else if (played.playing.gain !== gain) {
      played.playing.gain = gain;
      played.playing.voice.fade(gain, GLIDE_MS);
    }
  }

  function follow(): void {
    const { name, gain } = wanted;
    if (track && (gain === 0 || name !== track.name)) {
      pause(track);
      if (gain === 0 || name !== undefined) {
        track.clip.unload();
        track = undefined;
      }
    }
    if (name === undefined || gain === 0) return;
    track ??= load(name);
    if (track.isLoaded) play(track, gain);
  }

  return (name, gain) => {
    wanted = { name, gain };
    follow();
  };
}
