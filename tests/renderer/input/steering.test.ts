import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/saved/settings';
import { BOTH_SEATS, KEY_BINDINGS, rebind } from '../../../renderer/input/bindings';
import { Steering } from '../../../renderer/input/steering';
import { devicesWith } from '../../support/devices';

const steering = (devices) => new Steering(devices, BOTH_SEATS, ['left', 'right'], 8, 1000);

function holding(action: string) {
  const devices = devicesWith();
  devices.held.keys.right[action] = 1;
  return devices;
}

function holdFor(steered: Steering, seconds: number, framesPerSecond = 60) {
  let distance = 0;
  for (let frame = 0; frame < seconds * framesPerSecond; frame++)
    distance += steered.distanceFor(1 / framesPerSecond);
  return distance;
}

test('a tap is one fine step', () => {
  const steered = steering(holding('left'));
  steered.tap('left');
  expect(holdFor(steered, 0.07)).toBe(-8);
});

test('a hold speeds up, alike at every frame rate', () => {
  const devices = holding('right');
  const steered = steering(devices);
  expect(holdFor(steered, 0.25)).toBeLessThan(holdFor(steered, 0.25) / 2);
  expect(holdFor(steering(devices), 1, 144) / holdFor(steering(devices), 1, 60)).toBeCloseTo(1, 1);
});

test('the sensitivity setting scales every move', () => {
  const steered = steering(devicesWith({ sensitivity: 50 }));
  steered.tap('right');
  expect(steered.distanceFor(0)).toBe(4);
});

test('losing the focus lets go of a held key', () => {
  const devices = holding('right');
  devices.held.releaseKeys();
  expect(holdFor(steering(devices), 1)).toBe(0);
});

test('however keys are remapped, no two bindings share one', () => {
  const anyChange = fc.tuple(
    fc.constantFrom(...KEY_BINDINGS),
    fc.constantFrom('KeyA', 'KeyX', 'Space', 'ArrowUp'),
  );
  fc.assert(
    fc.property(fc.array(anyChange), (changes) => {
      let { keys } = DEFAULT_SETTINGS;
      for (const [{ id }, code] of changes) {
        keys = rebind(KEY_BINDINGS, keys, id, code).codes;
        expect(keys[id]).toBe(code);
      }
      expect(new Set(Object.values(keys)).size).toBe(KEY_BINDINGS.length);
    }),
  );
});
