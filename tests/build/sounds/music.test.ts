import { beforeAll, describe, expect, test } from 'vitest';
import { encodeLoop } from '../../../build/sounds/encode';
import { follow, renderSong, writeOut } from '../../../build/sounds/music/song';
import { SONGS } from '../../../build/sounds/recipes';
import { peakOf } from '../../../build/sounds/synth/level';
import { hzOf, notesOf } from '../../../build/sounds/synth/notation';
import { samplesIn } from '../../../build/sounds/synth/signal';
import { rmsOf, soundFile } from '../../support/sound-analysis';

describe.each(Object.entries(SONGS))('the music of %s', (game, song) => {
  let loop: Float32Array;
  beforeAll(() => {
    loop = renderSong(song);
  }, 60_000);

  test('is what `npm run sounds` makes', async () => {
    expect(soundFile(`${game}.ogg`).equals(await encodeLoop(loop))).toBe(true);
  });

  test('is quiet, and never drops out', () => {
    expect(peakOf(loop)).toBeLessThan(0.51);
    for (let second = 0; second < 28; second++) {
      const db = 20 * Math.log10(rmsOf(loop.subarray(samplesIn(second), samplesIn(second + 1))));
      expect(db).toSatisfy((value) => value > -33 && value < -18);
    }
  });

  test('bends no more sharply at its seam than just before it', () => {
    const bendAt = (at: number) => Math.abs(loop.at(at - 1) - 2 * loop.at(at) + loop.at(at + 1));
    const before = Array.from({ length: 200 }, (_, index) => bendAt(-2 - index));
    expect(Math.max(bendAt(-1), bendAt(0))).toBeLessThan(2 * Math.max(...before));
  });

  test('has a tune in the effects’ key', () => {
    const letters = new Set(notesOf(song.parts[0].phrase).map(({ name }) => name[0]));
    expect([...letters].sort().join('')).toBe('ACDEG');
  });
});

describe('notation', () => {
  test('notes are at concert pitch', () => {
    expect(['A4', 'C4', 'B2'].map(hzOf)).toEqual([440, expect.closeTo(261.63), expect.closeTo(123.47)]);
  });

  test('a phrase has chords, soft notes, rests, and holds across a bar line', () => {
    expect(notesOf('C4+e4 - | - . G4')).toEqual([
      { name: 'C4', step: 0, steps: 3, isSoft: false },
      { name: 'E4', step: 0, steps: 3, isSoft: true },
      { name: 'G4', step: 4, steps: 1, isSoft: false },
    ]);
  });

  test('a short phrase is repeated to the length of its song', () => {
    expect(notesOf(writeOut({ bars: 3, stepsPerBar: 2 }, 'C4 . |')).map(({ step }) => step)).toEqual([
      0, 2, 4,
    ]);
  });

  test('a mistake in a score is named', () => {
    const metre = { bars: 3, stepsPerBar: 2 };
    expect(() => hzOf('H4')).toThrow('"H4" is not a note');
    expect(() => writeOut(metre, 'C4 . | D4 |')).toThrow('The bar "D4" does not have 2 steps');
    expect(() => writeOut(metre, 'C4 . | D4 . |')).toThrow('2 bars do not go into 3');
    expect(() => follow('C Am', { C: 'C4 .' })).toThrow('no bar for the chord Am');
  });
});
