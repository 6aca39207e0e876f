import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Guard } from '../../../renderer/input/guard';

const key = (id) => ({ device: 'keyboard', id });
let guard: Guard;
let pause;

beforeEach(() => {
  vi.useFakeTimers();
  guard = new Guard();
  pause = vi.fn();
});
afterEach(() => void vi.useRealTimers());

function pausesWithin(ms: number) {
  vi.advanceTimersByTime(ms);
  return pause.mock.calls.length;
}

test('a way to pause that is held alone fills the ring, and pauses once after two seconds', () => {
  guard.press(key('Escape'), pause);
  expect([pausesWithin(1000), guard.progress.value, guard.tries.value]).toEqual([0, 0.5, 1]);
  expect([pausesWithin(1000), pausesWithin(9000), guard.progress.value]).toEqual([1, 1, 0]);
});

test.each([
  ['is let go', () => guard.release(key('Escape'))],
  ['is joined by another key', () => guard.press(key('KeyQ'))],
  ['is joined by another way to pause', () => guard.press(key('KeyP'), pause)],
  ['loses the focus', () => guard.releaseAll()],
])('a hold that %s never pauses', (_, spoil) => {
  guard.press(key('Escape'), pause);
  vi.advanceTimersByTime(1900);
  spoil();
  expect([pausesWithin(9000), guard.progress.value]).toEqual([0, 0]);
});

test('among keys that are down it neither pauses nor hints, even if it outlasts them', () => {
  guard.press(key('KeyQ'));
  guard.press(key('Escape'), pause);
  guard.release(key('KeyQ'));
  expect([pausesWithin(9000), guard.tries.value]).toEqual([0, 0]);
});

test('a child who plays on with another device does not spoil a hold', () => {
  guard.press({ device: 'screen', id: 1 });
  guard.press(key('Escape'), pause);
  guard.press({ device: 'screen', id: 2 });
  expect(pausesWithin(2000)).toBe(1);
});

test('a key whose release was never told locks nobody in', () => {
  guard.press(key('CapsLock'));
  vi.advanceTimersByTime(5000);
  guard.press(key('Escape'), pause);
  expect(pausesWithin(2000)).toBe(1);
});
