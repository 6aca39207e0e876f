import type { Page } from 'playwright-core';

const BUTTONS = { A: 0, B: 1, X: 2, Y: 3, Start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Longer than the time between two readings of the gamepads. */
const READING_MS = 40;

/** Plugs a simulated gamepad, by default a standard one, into a page. `press` needs its clock stopped. */
export async function plugGamepad(page: Page, fields = {}) {
  const index = await page.evaluate((fields) => {
    const pads = (window.simulatedPads ??= []);
    navigator.getGamepads = () => [...pads];
    pads.push({
      index: pads.length,
      id: 'Pad',
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      vibrationActuator: { playEffect: async (_type, effect) => (window.rumbles ??= []).push(effect) },
      ...fields,
    });
    dispatchEvent(new Event('gamepadconnected'));
    return pads.length - 1;
  }, fields);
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
    hold: (name: keyof typeof BUTTONS) =>
      page.evaluate(([i, b]) => (simulatedPads[i].buttons[b].pressed = true), [index, BUTTONS[name]]),
    lean: (x: number, y: number) =>
      page.evaluate(([i, axes]) => (simulatedPads[i].axes = axes), [index, [x, y]]),
    unplug: () =>
      page.evaluate((i) => {
        simulatedPads[i] = null;
        dispatchEvent(new Event('gamepaddisconnected'));
      }, index),
  };
}
