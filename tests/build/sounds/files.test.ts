import { readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { SONGS } from '../../../build/sounds/recipes';
import { CHUNK_SECONDS, splitChunks } from '../../../renderer/audio/chunks';
import { effectFileOf, SOUND_NAMES } from '../../../renderer/audio/cues';
import { MUSIC_NAMES, tenseFileOf } from '../../../renderer/audio/music-names';
import { soundFile } from '../../support/sound-analysis';

const ASSETS = resolve(import.meta.dirname, '../../../assets');

const filesOf = (name) => [`${name}.ogg`, tenseFileOf(name)].filter((file) => file !== undefined);

function bytesIn(folder: string) {
  const files = readdirSync(folder, { recursive: true }).map((file) => statSync(join(folder, file)));
  return files.filter((file) => file.isFile()).reduce((sum, { size }) => sum + size, 0);
}

test('the folder holds each effect, each piece and its tense layer, and nothing else', () => {
  const expected = [...SOUND_NAMES.map(effectFileOf), ...MUSIC_NAMES.flatMap(filesOf)];
  expect(readdirSync(join(ASSETS, 'sounds')).sort()).toEqual(expected.sort());
});

test('all the assets are under 15 MB', () => {
  expect(bytesIn(ASSETS)).toBeLessThan(15_000_000);
});

test.each(MUSIC_NAMES)(
  'each file of %s splits into Vorbis streams that last as long as its score',
  (name) => {
    for (const file of filesOf(name)) {
      const codecs = splitChunks(soundFile(file)).map((chunk) =>
        Buffer.from(chunk).toString('latin1', 29, 35),
      );
      expect(codecs).toEqual(Array(SONGS[name].seconds / CHUNK_SECONDS).fill('vorbis'));
    }
  },
);
