import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#shared/saved/settings';
import { padSeat, seatDevices } from '../../../renderer/input/seating';

const sitter = (device, keys = {}) => ({
  device,
  settings: { ...DEFAULT_SETTINGS, keys: { ...DEFAULT_SETTINGS.keys, ...keys } },
});
const seatsOf = ({ keys }, ...codes: string[]) => codes.map((code) => keys.get(code)?.seat);

test('each plays with the set of keys that took their seat, as they have bound it', () => {
  const seating = seatDevices({
    left: sitter('keys', { fire: 'KeyM' }),
    right: sitter('second-keys', { left2: 'KeyQ' }),
  });
  expect(seatsOf(seating, 'ArrowLeft', 'KeyM', 'KeyQ', 'KeyW')).toEqual(['left', 'left', 'right', 'right']);
  expect(seatsOf(seating, 'Space', 'KeyA')).toEqual([undefined, undefined]);
  expect([seating.keys.get('KeyW').action, seating.clash]).toEqual(['fire', undefined]);
});

test('keys that both have bound are named, and the one on the right gets a set that is free', () => {
  const seating = seatDevices({
    left: sitter('second-keys'),
    right: sitter('keys', { left: 'KeyA', right: 'KeyD', left2: 'KeyJ', right2: 'KeyL' }),
  });
  expect(seating.clash).toEqual({ codes: ['KeyA', 'KeyD'], isSolved: true });
  expect(seatsOf(seating, 'KeyA', 'ArrowLeft')).toEqual(['left', 'right']);
});

test('where no set is free, the one on the left keeps the key, and the clash says so', () => {
  const seating = seatDevices({ left: sitter('keys', { fire: 'KeyW' }), right: sitter('second-keys') });
  expect([seating.clash, ...seatsOf(seating, 'KeyW')]).toEqual([
    { codes: ['KeyW'], isSolved: false },
    'left',
  ]);
});

test('the keys of someone who plays with a gamepad clash with nothing', () => {
  const seating = seatDevices({ left: sitter('pad'), right: sitter('second-keys') });
  expect([seating.clash, ...seatsOf(seating, 'KeyW', 'ArrowUp')]).toEqual([undefined, 'right', 'left']);
});

test('whatever two devices take the seats, each plays for the seat that it took', () => {
  const devices = fc.uniqueArray(
    fc.constantFrom('keys', 'second-keys', 'pad', 'second-pad', 'pointer', 'touch'),
    { minLength: 2, maxLength: 2 },
  );
  fc.assert(
    fc.property(devices, ([left, right]) => {
      const seating = seatDevices({ left: sitter(left), right: sitter(right) });
      const seats = {
        keys: seating.keys.get('Space')?.seat,
        'second-keys': seating.keys.get('KeyW')?.seat,
        pad: padSeat(seating, 'left'),
        'second-pad': padSeat(seating, 'right'),
        pointer: seating.pointer,
        touch: seating.touch,
      };
      expect([seats[left], seats[right]]).toEqual(['left', 'right']);
    }),
  );
});
