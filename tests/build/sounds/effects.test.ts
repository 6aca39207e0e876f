import { describe, expect, test } from 'vitest';
import { encodeEffect } from '../../../build/sounds/encode';
import { EFFECTS } from '../../../build/sounds/recipes';
import { filter } from '../../../build/sounds/synth/filter';
import { loudnessOf, peakOf } from '../../../build/sounds/synth/level';
import { SAMPLE_RATE, samplesIn } from '../../../build/sounds/synth/signal';
import { effectFileOf, SOUND_NAMES } from '../../../renderer/audio/cues';
import { effectSamples, isPentatonic, pitchOf, rmsOf, soundFile } from '../../support/sound-analysis';

const dbOf = (amplitude: number) => 20 * Math.log10(amplitude);

describe.each(SOUND_NAMES)('%s', (name) => {
  const samples = effectSamples(name);

  test('is what `npm run sounds` makes', async () => {
    const file = effectFileOf(name);
    expect(soundFile(file).equals(await encodeEffect(file, samples))).toBe(true);
  });

  test('has headroom, no offset, and about the loudness of its recipe', () => {
    expect(dbOf(peakOf(samples))).toBeLessThan(-2.99);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(1e-4);
    expect(Math.abs(dbOf(loudnessOf(samples)) - EFFECTS[name].loudnessDb)).toBeLessThan(2);
  });

  test('starts from silence without delay, and ends in silence', () => {
    expect(Math.abs(samples[0])).toBeLessThan(0.001);
    expect(peakOf(samples.subarray(0, samplesIn(0.02)))).toBeGreaterThan(0.01);
    expect(peakOf(samples.subarray(-samplesIn(0.002)))).toBeLessThan(0.0005);
  });

  test('is neither shrill nor too deep for a laptop', () => {
    const dbAbove = (hz: number) => dbOf(rmsOf(filter(samples, 'high', () => hz)) / rmsOf(samples));
    expect(dbAbove(5000)).toBeLessThan(-14);
    expect(dbAbove(250)).toBeGreaterThan(-9);
  });
});

test.each(['note', 'knock-down'])('%s is on C5, from which steps are counted', (name) => {
  expect(pitchOf(effectSamples(name).subarray(0, samplesIn(0.4)), SAMPLE_RATE)).toBe(0);
});

test.each(['praise', 'star', 'count', 'combo'])('%s is on a C, and so in key at every step', (name) => {
  expect(pitchOf(effectSamples(name).subarray(0, samplesIn(0.4)), SAMPLE_RATE) % 12).toBeCloseTo(0, 0);
});

test.each([
  'phew',
  'record',
  'warning',
  'ice',
  'heart',
  'ignite',
  'quota',
  'gold',
  'big',
  'slow',
  'crack',
  'armour',
  'rewind',
  'hurry',
  'wild',
  'level',
  'fail',
  'win',
  'loss',
  'select',
])('the strongest note of %s is in key, to a fifth of a semitone', (name) => {
  const semitones = pitchOf(effectSamples(name).subarray(0, samplesIn(0.7)), SAMPLE_RATE);
  expect(Math.round(semitones)).toSatisfy(isPentatonic);
  expect(Math.abs(semitones - Math.round(semitones))).toBeLessThan(0.21);
});

/** A coarse spectrogram, as a vector of length 1, so that loudness does not count. */
function fingerprint(samples: Float32Array) {
  const edges = [0, 0.02, 0.05, 0.1, 0.2, 0.35, 0.6, 1, 3].map(samplesIn);
  const cells = Array.from({ length: 14 }, (_, band) => 70 * 2 ** (band / 2)).flatMap((hz) => {
    const narrow = (signal: Float32Array) => filter(signal, 'band', () => hz, 3);
    const passed = narrow(narrow(samples));
    return edges
      .slice(1)
      .map((end, slice) =>
        Math.sqrt(passed.subarray(edges[slice], end).reduce((sum, sample) => sum + sample ** 2, 0)),
      );
  });
  return cells.map((cell) => cell / Math.hypot(...cells));
}

test('no two effects have the same shape in pitch and time', () => {
  const prints = SOUND_NAMES.map((name) => ({ name, cells: fingerprint(effectSamples(name)) }));
  const pairs = prints.flatMap((a, index) =>
    prints.slice(index + 1).map((b) => ({
      pair: `${a.name} and ${b.name}`,
      likeness: a.cells.reduce((sum, cell, at) => sum + cell * b.cells[at], 0),
    })),
  );
  expect(pairs.filter(({ likeness }) => likeness > 0.8)).toEqual([]);
});
