import { expect, test } from 'vitest';
import { encodeMusic } from '../../../build/sounds/encode';
import { writeOut } from '../../../build/sounds/music/song';
import { marimba } from '../../../build/sounds/synth/instruments';
import { hzOf, notesOf } from '../../../build/sounds/synth/notation';
import { samplesIn } from '../../../build/sounds/synth/signal';

const write = (phrase: string, changes: string, stepsPerBar: number, lowest?: string) =>
  writeOut([{ instrument: marimba, loudnessDb: 0, lowest }, phrase], changes, stepsPerBar);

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

test('a short phrase is repeated to the length of its section', () => {
  expect(write('F4 . |', 'C F G', 2)).toBe('F4 . F4 . F4 .');
});

test('a bass pattern follows the chords, and steps toward the next one', () => {
  expect(write('R t F O N |', 'Am C/G', 5)).toBe('A2 c3 E2 A3 A2 G2 e3 C3 G3 G2');
});

test('a chord is voiced from its player’s lowest note, and may change in mid-bar', () => {
  expect(write('X x |', 'C,Dm7', 2, 'G3')).toBe('G3+C4+E4 a3+c4+f4');
  expect(write('V1 V2 v3 V4 |', 'F', 2, 'G3')).toBe('A3 C4 f4 A4');
});

test('a mistake in a score is named', async () => {
  expect(() => hzOf('H4')).toThrow('"H4" is not a note');
  expect(() => write('C4 . | D4 |', 'C C', 2)).toThrow('The bar "D4" does not have 2 steps');
  expect(() => write('C4 . | D4 . |', 'C C C', 2)).toThrow('2 bars do not go into 3');
  expect(() => write('R . |', 'C Hm', 2)).toThrow('no chord Hm');
  await expect(encodeMusic(new Float32Array(samplesIn(5)), 0)).rejects.toThrow('a multiple of 4 seconds');
});
