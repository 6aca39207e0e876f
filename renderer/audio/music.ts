import type { GameId } from '#shared/catalog';
import { LOOP_SECONDS } from './loop';
import type { Clip, Output, Voice } from './output';

const FADE_IN_MS = 400;
const FADE_OUT_MS = 200;
const GLIDE_MS = 60;

/** Makes the music that of a game, or none, at a gain of 0–1. */
export type SetMusic = (game: GameId | undefined, gain: number) => void;

interface Track {
  game: GameId;
  clip: Clip;
  isLoaded: boolean;
  /** Where in the loop it goes on from. */
  fromSeconds: number;
  playing?: { voice: Voice; gain: number; sinceSeconds: number; release: () => void };
}

/** Makes the player of music. It keeps one track decoded, and none at a gain of 0. */
export function createMusic(output: Output): SetMusic {
  let wanted: { game: GameId | undefined; gain: number } = { game: undefined, gain: 0 };
  let track: Track | undefined;

  function load(game: GameId): Track {
    const loading: Track = { game, clip: output.load(`${game}.ogg`), isLoaded: false, fromSeconds: 0 };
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
    const { game, gain } = wanted;
    if (track && (gain === 0 || game !== track.game)) {
      pause(track);
      if (gain === 0 || game !== undefined) {
        track.clip.unload();
        track = undefined;
      }
    }
    if (game === undefined || gain === 0) return;
    track ??= load(game);
    if (track.isLoaded) play(track, gain);
  }

  return (game, gain) => {
    wanted = { game, gain };
    follow();
  };
}
