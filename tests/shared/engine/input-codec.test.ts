import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from 'vlq';
import { decodeInputs, encodeInputs } from '#shared/engine/input-codec';
import { toTicks } from '#shared/engine/time';
import { anyLog } from '../../support/runs';

test('any inputs over any length of time come back as they were', () => {
  fc.assert(
    fc.property(anyLog(toTicks(24 * 3600)), (log) => {
      expect(decodeInputs(encodeInputs(log))).toEqual(log);
    }),
  );
});

test.each([
  [[5, 0, 120, 80], { type: 'click', x: 120, y: 80 }],
  [[5, 1], { type: 'proceed' }],
  [[5, 2], { type: 'give-up' }],
  [[5, 3, 70, 1, 0], { type: 'assist', assists: { speed: 70, noShotTimer: true, fullGuide: false } }],
  [[5, 4, -300], { type: 'aim', player: 0, angle: -300 }],
  [[5, 5, 300], { type: 'aim', player: 1, angle: 300 }],
  [[5, 6, 15], { type: 'fire', player: 0, angle: 15 }],
  [[5, 7, 0], { type: 'fire', player: 1, angle: 0 }],
  [[5, 8], { type: 'swap', player: 0 }],
  [[5, 9], { type: 'swap', player: 1 }],
])('the stored numbers %j keep their meaning', (numbers, input) => {
  expect(decodeInputs(encode(numbers))).toEqual([{ tick: 5, input }]);
});

test.each([
  ['a character that is no digit', 'AC!C'],
  ['a number that never ends', 'ACg'],
  ['a wait with no input', encode([0, 1, 5])],
  ['a click with no y', encode([0, 0, 120])],
  ['assists that are cut short', encode([0, 3, 70, 1])],
  ['a speed of 0', encode([0, 3, 0, 0, 0])],
  ['an assist that is neither on nor off', encode([0, 3, 70, 2, 0])],
  ['an unknown code', encode([0, 10])],
  ['a negative code', encode([0, -1])],
  ['time that runs backward', encode([9, 1, -1, 1])],
  ['a click far off any field', encode([0, 0, 5000, 0])],
])('text with %s is damaged', (_, text) => {
  expect(decodeInputs(text)).toBeUndefined();
});

test('any text at all is damaged, or gives inputs that can be stored again', () => {
  const likely = fc.string({ unit: fc.constantFrom(...'AACCEGIKMOQSDBgo/') });
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), likely), (text) => {
      const log = decodeInputs(text) ?? [];
      expect(decodeInputs(encodeInputs(log))).toEqual(log);
    }),
    { numRuns: 2000 },
  );
});
