import { afterEach, expect, test, vi } from 'vitest';
import { TickClock } from '#shared/engine/clock';
import { FrameLoop } from '../../../renderer/host/frame-loop';

afterEach(() => vi.unstubAllGlobals());

/** A loop on a simulated screen, and the ticks that each of its frames stepped. */
function startLoop() {
  let waiting: ((time: number) => void) | undefined;
  vi.stubGlobal('requestAnimationFrame', (callback) => ((waiting = callback), 1));
  vi.stubGlobal('cancelAnimationFrame', () => (waiting = undefined));
  const clock = new TickClock();
  const ticks: number[] = [];
  const loop = new FrameLoop((seconds) => {
    ticks.push(clock.advance(seconds));
    return true;
  });
  loop.wake();
  function refreshAt(...timesMs: number[]) {
    for (const time of timesMs) {
      const callback = waiting;
      waiting = undefined;
      callback?.(time);
    }
  }
  return { loop, ticks, refreshAt };
}

test('a stall of a minute costs a tenth of a second, and nothing is caught up after it', () => {
  const { ticks, refreshAt } = startLoop();
  refreshAt(0, 25, 60_025, 60_050, 60_075);
  expect(ticks).toEqual([0, 3, 12, 3, 3]);
});

test('a stopped loop draws nothing, and does not count the time that it slept', () => {
  const { loop, ticks, refreshAt } = startLoop();
  refreshAt(0, 25);
  loop.stop();
  refreshAt(50, 75);
  loop.wake();
  refreshAt(5000, 5025);
  expect(ticks).toEqual([0, 3, 0, 3]);
});
