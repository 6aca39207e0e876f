// Renders all the music, and compares it with the files as Chromium decodes them.
import { beforeAll, describe, expect, test } from 'vitest';
import { makeMusicFiles, type MusicFile } from '../../build/sounds/music-files';
import { MUSIC_DB } from '../../build/sounds/music/render';
import { barSecondsOf, barsIn } from '../../build/sounds/music/song';
import { SONGS } from '../../build/sounds/recipes';
import { averageLoudnessOf, peakOf } from '../../build/sounds/synth/level';
import { mix, SAMPLE_RATE, samplesIn, wrap, type Layer } from '../../build/sounds/synth/signal';
import { CHUNK_SECONDS, OVERLAP_SECONDS, splitChunks } from '../../renderer/audio/chunks';
import { MUSIC_NAMES } from '../../renderer/audio/music-names';
import { useMixerPage } from '../support/mixer-page/use';
import { rmsOf, soundFile } from '../support/sound-analysis';

const mixer = useMixerPage();

const dbOf = (amplitude: number) => 20 * Math.log10(amplitude);
const cut = (loop: Float32Array, from: number, seconds: number) =>
  loop.subarray(samplesIn(from), samplesIn(from + seconds));

/** A chunk's samples. They cross to and from the page as text, which is many times faster than arrays. */
async function decode(chunk: Uint8Array) {
  const text = await mixer.page.evaluate(
    async ([text, sampleRate]) => {
      const context = new OfflineAudioContext(1, 1, sampleRate);
      const decoded = await context.decodeAudioData(Uint8Array.fromBase64(text).buffer);
      return new Uint8Array(decoded.getChannelData(0).buffer).toBase64();
    },
    [Buffer.from(chunk).toString('base64'), SAMPLE_RATE],
  );
  return new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer);
}

describe.each(MUSIC_NAMES)('%s', (name) => {
  const song = SONGS[name];
  let files: MusicFile[];
  beforeAll(async () => {
    files = await makeMusicFiles(name);
  });

  test('is what `npm run sounds` makes', () => {
    expect(files.filter(({ file, bytes }) => !soundFile(file).equals(bytes)).map(({ file }) => file)).toEqual(
      [],
    );
  });

  test('has each section within 3 dB of the loudness of all music, and never drops out', () => {
    let from = 0;
    for (const section of song.sections) {
      const seconds = barsIn(section) * barSecondsOf(song);
      const db = dbOf(averageLoudnessOf(cut(files[0].loop, from, seconds)));
      expect(Math.abs(db - MUSIC_DB), section.name).toBeLessThan(3);
      from += seconds;
    }
    const levels = Array.from({ length: song.seconds }, (_, second) =>
      dbOf(rmsOf(cut(files[0].loop, second, 1))),
    );
    expect(Math.min(...levels)).toBeGreaterThan(-38);
  });

  test('peaks well under full scale, even with its tense layer', () => {
    expect(peakOf(mix(...files.map(({ loop }): Layer => [loop, 1])))).toBeLessThan(0.8);
  });

  test('is about as true to its score at each seam, and at the wrap, as between them', async () => {
    for (const { file, loop } of files) {
      const chunks: Layer[] = [];
      for (const chunk of splitChunks(soundFile(file)))
        chunks.push([await decode(chunk), 1, chunks.length * CHUNK_SECONDS]);
      const error = mix([wrap(mix(...chunks), song.seconds), 1], [loop, -1]);
      const worstFrom = (offset: number, seconds: number) =>
        Math.max(...chunks.map(([, , at]) => peakOf(cut(error, at + offset, seconds))));
      const seamSeconds = 2 * OVERLAP_SECONDS;
      expect(dbOf(rmsOf(error) / rmsOf(loop)), file).toBeLessThan(-12);
      // The codec's noise peaks by chance here or there. A gap or a slip would be several times as large.
      expect(worstFrom(0, seamSeconds), file).toBeLessThan(
        1.5 * worstFrom(seamSeconds, CHUNK_SECONDS - seamSeconds),
      );
    }
  });
});
