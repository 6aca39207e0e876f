import { tenseFileOf, type MusicName } from '../../renderer/audio/music-names';
import { encodeMusic } from './encode';
import { renderSong, renderTension } from './music/render';
import { SONGS } from './recipes';
import type { Signal } from './synth/signal';

// Vorbis qualities that fit all the music into the assets' limit. A tense layer is never heard alone.
const SONG_QUALITY = 3;
const TENSION_QUALITY = -1;

/** A file of `assets/sounds/`, and the loop that it holds. */
export interface MusicFile {
  file: string;
  loop: Signal;
  bytes: Buffer;
}

/** The file of a piece, and that of its tense layer if it has one. */
export async function makeMusicFiles(name: MusicName): Promise<MusicFile[]> {
  const song = renderSong(SONGS[name]);
  const files = [{ file: `${name}.ogg`, loop: song, bytes: await encodeMusic(song, SONG_QUALITY) }];
  const [file, loop] = [tenseFileOf(name), renderTension(SONGS[name])];
  if (file && loop) files.push({ file, loop, bytes: await encodeMusic(loop, TENSION_QUALITY) });
  return files;
}
