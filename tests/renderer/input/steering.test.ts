import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { settingsFormat } from '#shared/saved/settings';
import { saved } from '../../../renderer/app/saved';
import { KEY_BINDINGS, rebind } from '../../../renderer/input/bindings';
import { BOTH_SEATS, held, releaseKeys } from '../../../renderer/input/held';
import { Steering } from '../../../renderer/input/steering';

const steering = () => new Steering(BOTH_SEATS, 'left', 'right', 8, 1000);

function holdFor(steered: Steering, seconds: number, framesPerSecond = 60) {
  let distance = 0;
  for (let frame = 0; frame < seconds * framesPerSecond; frame++)
    distance += steered.distanceFor(1 / framesPerSecond);
  return distance;
}

afterEach(releaseKeys);

test('a tap is one fine step', () => {
  const steered = steering();
  held.right.keys.left = 1;
  steered.tap('left');
  expect(holdFor(steered, 0.07)).toBe(-8);
});

test('a hold speeds up, alike at every frame rate', () => {
  held.right.keys.right = 1;
  const steered = steering();
  expect(holdFor(steered, 0.25)).toBeLessThan(holdFor(steered, 0.25) / 2);
  expect(holdFor(steering(), 1, 144) / holdFor(steering(), 1, 60)).toBeCloseTo(1, 1);
});

test('the sensitivity setting scales every move', () => {
  const steered = steering();
  saved.settings.value = { ...settingsFormat.empty, sensitivity: 50 };
  steered.tap('right');
  expect(steered.distanceFor(0)).toBe(4);
  saved.settings.value = settingsFormat.empty;
});

test('losing the focus lets go of a held key', () => {
  held.right.keys.right = 1;
  releaseKeys();
  expect(holdFor(steering(), 1)).toBe(0);
});

test('however keys are remapped, no two bindings share one', () => {
  const anyChange = fc.tuple(
    fc.constantFrom(...KEY_BINDINGS),
    fc.constantFrom('KeyA', 'KeyX', 'Space', 'ArrowUp'),
  );
  fc.assert(
    fc.property(fc.array(anyChange), (changes) => {
      let { keys } = settingsFormat.empty;
      for (const [{ name }, code] of changes) {
        keys = rebind(KEY_BINDINGS, keys, name, code).codes;
        expect(keys[name]).toBe(code);
      }
      expect(new Set(Object.values(keys)).size).toBe(KEY_BINDINGS.length);
    }),
  );
});
