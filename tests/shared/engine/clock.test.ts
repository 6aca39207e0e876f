import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newSetup } from '#shared/catalog';
import { TickClock } from '#shared/engine/clock';
import { TICK_SECONDS } from '#shared/engine/time';
import { oneTo } from '../../support/runs';
import { balloonPop } from '../../support/classic-rules';

test.each([60, 144, 240])('at %i Hz a balloon is drawn the same distance further on each frame', (hz) => {
  const balloon = { x: 250, y: 0, radius: 30, velocity: 100, colour: 'red' };
  const state = { ...balloonPop.start(newSetup('balloon-pop', 1)), balloons: [balloon] };
  const clock = new TickClock();
  for (const frame of oneTo(4 * hz)) {
    const isPressed = frame % 7 === 0;
    for (let due = clock.advance(1 / hz, isPressed); due > 0; due--) balloonPop.step(state, [], []);
    const drawnY = balloon.y - balloon.velocity * clock.lag * TICK_SECONDS;
    expect(drawnY).toBeCloseTo((100 * frame) / hz, 6);
  }
});

test('however uneven the frames, no time is gained or lost, and the rules are under two ticks ahead', () => {
  const frame = fc.tuple(fc.nat(100_000), fc.boolean());
  fc.assert(
    fc.property(fc.array(frame, { maxLength: 60, size: 'max' }), (frames) => {
      const clock = new TickClock();
      let [ticks, seconds] = [0, 0];
      for (const [microseconds, hasInput] of frames) {
        const due = clock.advance(microseconds / 1e6, hasInput);
        ticks += due;
        seconds += microseconds / 1e6;
        expect(due).toSatisfy((value) => Number.isInteger(value) && value >= 0);
        expect(clock.lag).toSatisfy((lag) => lag >= 0 && lag < 2);
      }
      expect(ticks - clock.lag).toBeCloseTo(120 * seconds, 6);
    }),
  );
});

test('a frame too short for a tick borrows one for a press, and pays it back', () => {
  const ticksOf = (presses: boolean[]) => {
    const clock = new TickClock();
    return presses.map((isPressed) => clock.advance(1 / 240, isPressed));
  };
  expect(ticksOf([false, false, false, false, false])).toEqual([1, 0, 1, 0, 1]);
  expect(ticksOf([false, true, false, false, false])).toEqual([1, 1, 0, 0, 1]);
});
