import { createLayer, type Layer } from './layer';
import { tenseFileOf, type MusicName } from './music-names';
import type { Output } from './output';
import type { Track, TrackVoice } from './track';

const FADE_IN_MS = 400;
const FADE_OUT_MS = 200;
/** The lobby's piece mostly ends by itself, where a quick fade would seem a fault. */
const LOBBY_FADE_OUT_MS = 1200;
const GLIDE_MS = 60;

/** Time to decode a piece's first chunk, so that its first note is not cut. */
const LEAD_SECONDS = 0.15;

/** The music that is to be heard. */
export interface MusicWish {
  name: MusicName | undefined;
  isTense: boolean;
}

/** Plays what is wished for, at a gain of 0–1. */
export type SetMusic = (wish: MusicWish, gain: number) => void;

interface Piece {
  name: MusicName;
  track: Track;
  /** Fetched when it is first needed. */
  tenseTrack?: Track;
}

/** A piece from when it is asked for until it is paused. */
interface Performance {
  piece: Piece;
  release: () => void;
  /** Set once the file is there and the audio clock runs. */
  playing?: { originSeconds: number; gain: number; voice: TrackVoice; tension?: Layer };
}

/** Makes the player of music. It keeps the files of one piece, and none at a gain of 0. */
export function createMusic(output: Output): SetMusic {
  /** Where each piece goes on from, so that short runs do not all hear its first minute. */
  const leftAtSeconds = new Map<MusicName, number>();
  let wanted = { isTense: false, gain: 0 };
  let kept: Piece | undefined;
  let current: Performance | undefined;

  function adjust({ piece, playing }: Performance): void {
    if (!playing) return;
    const { isTense, gain } = wanted;
    if (gain !== playing.gain) playing.voice.fade(gain, GLIDE_MS);
    playing.gain = gain;
    const tenseFile = tenseFileOf(piece.name);
    if (isTense && tenseFile !== undefined) {
      piece.tenseTrack ??= output.loadTrack(tenseFile);
      playing.tension ??= createLayer(piece.tenseTrack, playing.originSeconds);
    }
    playing.tension?.setGain(isTense ? gain : 0);
  }

  async function startWhenReady(started: Performance): Promise<void> {
    const { name, track } = started.piece;
    const [isLoaded] = await Promise.all([track.loaded, output.running()]);
    if (!isLoaded || started !== current) return;
    const originSeconds = output.seconds() + LEAD_SECONDS - (leftAtSeconds.get(name) ?? 0);
    const { gain } = wanted;
    started.playing = { originSeconds, gain, voice: track.play(originSeconds, gain, FADE_IN_MS) };
    adjust(started);
  }

  function pause({ piece: { name }, playing, release }: Performance): void {
    release();
    if (!playing) return;
    leftAtSeconds.set(name, Math.max(leftAtSeconds.get(name) ?? 0, output.seconds() - playing.originSeconds));
    const fadeMs = name === 'lobby' ? LOBBY_FADE_OUT_MS : FADE_OUT_MS;
    for (const voice of [playing.voice, playing.tension]) voice?.stop(fadeMs);
  }

  return ({ name, isTense }, gain) => {
    wanted = { isTense, gain };
    if (current && (gain === 0 || name !== current.piece.name)) {
      pause(current);
      current = undefined;
    }
    if (kept && (gain === 0 || (name !== undefined && name !== kept.name))) {
      for (const track of [kept.track, kept.tenseTrack]) track?.unload();
      kept = undefined;
    }
    if (current) {
      adjust(current);
    } else if (name !== undefined && gain > 0) {
      kept ??= { name, track: output.loadTrack(`${name}.ogg`) };
      current = { piece: kept, release: output.hold() };
      void startWhenReady(current);
    }
  };
}
