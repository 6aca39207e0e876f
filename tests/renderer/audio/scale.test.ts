import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainSemitones } from '../../../renderer/audio/scale';
import { isPentatonic } from '../../support/sound-analysis';

test('a chain climbs two octaves of the pentatonic scale, missing no note', () => {
  const scale = Array.from({ length: 25 }, (_, index) => index - 5).filter(isPentatonic);
  expect(scale.map((_, step) => chainSemitones(step))).toEqual(scale);
});

test('a chain of any length stays in key and in range, and moves by at most a fourth', () => {
  fc.assert(
    fc.property(fc.nat(200), (step) => {
      const semitones = chainSemitones(step);
      expect(semitones).toSatisfy(isPentatonic);
      expect(semitones).toBeLessThanOrEqual(19);
      expect(Math.abs(chainSemitones(step + 1) - semitones)).toBeOneOf([2, 3, 4, 5]);
    }),
  );
});
