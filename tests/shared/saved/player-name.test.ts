import fc from 'fast-check';
import { expect, test } from 'vitest';
import { charactersOf, cleanName, clipName } from '#shared/saved/player-name';

test.each([
  ['Latin letters', 'a'],
  ['letters with a separate accent', 'e\u0301'],
  ['Chinese characters', '𠮷'],
  ['Korean syllables in parts', '\u1112\u1161\u11ab'],
  ['Devanagari syllables', 'नि'],
  ['Arabic letters with vowels', 'بِ'],
  ['Thai clusters', 'น้ำ'],
  ['flags', '🇳🇿'],
  ['flags of seven code points', '🏴󠁧󠁢󠁳󠁣󠁴󠁿'],
  ['couples with skin tones', '👩🏽‍❤️‍💋‍👨🏿'],
])('a name holds 16 %s', (_, character) => {
  expect(cleanName(character.repeat(16))).toBe(character.repeat(16));
  expect(cleanName(character.repeat(17))).toBe(character.repeat(16));
});

test.each([
  ['<b>&amp;', '<b>&amp;'],
  ['  Ada\r\n\tLovelace\0 ', 'Ada Lovelace'],
  ['fifteen letters and more', 'fifteen letters'],
  ['\u202eAda', 'Ada'],
  ['می\u200cخواهم', 'می\u200cخواهم'],
  ['Ada\ud83d', 'Ada'],
])('%j is saved as %j', (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test.each(['', ' \n', '\u200b', '\u3164 \u3164'])('the blank name %j becomes Player', (typed) => {
  expect(cleanName(typed)).toBe('Player');
});

test('a name that is still being typed keeps its spaces', () => {
  expect(clipName('Ada ')).toBe('Ada ');
});

test('a tower of accents is cut short', () => {
  expect(cleanName(`Z${'\u0301'.repeat(100_000)}`).length).toBeLessThanOrEqual(512);
});

test('any text gives 1–16 whole characters on one line, which cleaning again leaves as they are', () => {
  const awkward = fc.constantFrom(' ', '\n', '\u0301', '\u200d', '\u202e', '\ud83d', '\udc69', '🇳', 'a');
  const texts = ['binary', 'grapheme', awkward].map((unit) =>
    fc.string({ unit, maxLength: 40, size: 'max' }),
  );
  fc.assert(
    fc.property(fc.oneof(...texts), (text) => {
      const name = cleanName(text);
      expect(charactersOf(name).length).toSatisfy((count) => count >= 1 && count <= 16);
      expect(name).not.toMatch(/[\p{Cc}\p{Surrogate}]|^\s|\s$/u);
      expect(cleanName(name)).toBe(name);
    }),
    { numRuns: 500 },
  );
});
