import fc from 'fast-check';
import { expect, test } from 'vitest';
import { voiceSettingsOf, SOUND_NAMES } from '../../../renderer/audio/cues';

test('pops stray up to a semitone and a half either way', () => {
  const semitones = [0, 0.5, 1].map((luck) => 12 * Math.log2(voiceSettingsOf('pop', {}, luck).rate));
  expect(semitones).toEqual([expect.closeTo(-1.5), 0, expect.closeTo(1.5)]);
});

test.each(['quota', 'level', 'fail', 'win', 'loss', 'hurry'] as const)('%s always plays in key', (name) => {
  expect(voiceSettingsOf(name, { step: 5 }, 0.9).rate).toBe(1);
});

test.each(['note', 'knock-down', 'praise', 'star', 'count'] as const)(
  '%s is an octave higher, and a little softer, five steps on',
  (name) => {
    const [low, high] = [voiceSettingsOf(name, { step: 2 }, 0.1), voiceSettingsOf(name, { step: 7 }, 0.9)];
    expect(high.rate / low.rate).toBeCloseTo(2);
    expect(high.gain / low.gain).toBeCloseTo(0.78);
  },
);

test('any cue at all gives a playback that Web Audio accepts', () => {
  const cues = fc.record({ pan: fc.double(), step: fc.double() }, { requiredKeys: [] });
  const luck = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.constantFrom(...SOUND_NAMES), cues, luck, (name, cue, luck) => {
      const { rate, gain, pan } = voiceSettingsOf(name, cue, luck);
      expect(rate).toSatisfy((value) => value >= 0.5 && value <= 4);
      expect(gain).toSatisfy((value) => value > 0.5 && value <= 1);
      expect(Math.abs(pan)).toBeLessThan(1);
    }),
  );
});
