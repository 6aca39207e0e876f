import type { Page } from 'playwright-core';

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, Start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Longer than the time between two readings of the gamepads. */
const READING_MS = 40;

/** Plugs a simulated standard gamepad into a page whose clock is stopped. */
export async function plugGamepad(page: Page) {
  const index = await page.evaluate(() => {
    const pads = (window.simulatedPads ??= []);
    navigator.getGamepads = () => pads;
    pads.push({
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    });
    dispatchEvent(new Event('gamepadconnected'));
    return pads.length - 1;
  });
  return {
    async press(...names: (keyof typeof BUTTONS)[]) {
      for (const name of names) {
        for (const pressed of [true, false]) {
          await page.evaluate(
            ([i, b, pressed]) => (simulatedPads[i].buttons[b].pressed = pressed),
            [index, BUTTONS[name], pressed],
          );
          await page.clock.fastForward(READING_MS);
        }
      }
    },
    lean: (x: number, y: number) =>
      page.evaluate(([i, axes]) => (simulatedPads[i].axes = axes), [index, [x, y]]),
    unplug: () =>
      page.evaluate((i) => {
        simulatedPads[i] = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      }, index),
  };
}
