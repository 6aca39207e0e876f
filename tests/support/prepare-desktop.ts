import type { TestProject } from 'vitest/node';
import { usePrivateDisplay } from '../../build/drive/display';
import { findChromium, findOnPath, ROOT } from '../../build/drive/programs';
import { findElectron } from '../../build/launcher/find-electron';

declare module 'vitest' {
  interface ProvidedContext {
    /** Why each kind of test cannot run here; a kind that can is absent. */
    obstacles: Partial<Record<'electron' | 'chromium' | 'xdotool', string>>;
  }
}

/** Finds out once what this machine can run, and says plainly what it cannot. */
export default async function prepareDesktop(project: TestProject) {
  const endDisplay = await usePrivateDisplay();
  const [electron, chromium] = [await findElectron(ROOT), findChromium()];
  endDisplay();
  const obstacles = {
    ...('problem' in electron && { electron: `the tests in Electron, because ${electron.problem}` }),
    ...('problem' in chromium && { chromium: `the tests in a browser, because ${chromium.problem}` }),
    ...(!findOnPath('xdotool') && { xdotool: 'the tests with real keys, because there is no xdotool' }),
  };
  // Only X11 has xdotool, so no other system can be required to.
  const required = Object.keys(obstacles).filter(
    (kind) => kind !== 'xdotool' || process.platform === 'linux',
  );
  if (process.env.POPCADE_REQUIRE_E2E === '1' && required.length > 0) {
    throw new Error(`POPCADE_REQUIRE_E2E=1 forbids skipping ${Object.values(obstacles).join('; and ')}.`);
  }
  project.provide('obstacles', obstacles);
  return () => {
    for (const obstacle of Object.values(obstacles)) console.warn(`Skipped ${obstacle}.`);
  };
}
