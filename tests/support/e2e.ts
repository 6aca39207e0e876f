import { inject, test as base, type TestContext } from 'vitest';
import { startInBrowser } from './browser-app';
import { startInElectron } from './electron-app';

function skipWithout(need: 'electron' | 'chromium' | 'xdotool', skip: TestContext['skip']) {
  const obstacle = inject('obstacles')[need];
  if (obstacle) skip(obstacle);
}

/** A test of the built app. One that takes what this machine lacks is skipped. */
export const test = base.extend<{
  /** Starts the app in Electron. */
  launch: typeof startInElectron;
  /** Starts the app in Chromium. */
  launchInBrowser: typeof startInBrowser;
  /** As `launch`, for a test that presses real keys or moves the real window. */
  launchWithRealKeys: typeof startInElectron;
}>({
  launch: async ({ skip }, use) => {
    skipWithout('electron', skip);
    await use(startInElectron);
  },
  launchInBrowser: async ({ skip }, use) => {
    skipWithout('chromium', skip);
    await use(startInBrowser);
  },
  launchWithRealKeys: async ({ skip, launch }, use) => {
    skipWithout('xdotool', skip);
    await use(launch);
  },
});
