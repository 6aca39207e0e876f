import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { hasPrivateDisplay } from './drive/display.ts';

const MINUTE_MS = 60_000;

/** Tests that may open windows. Files that share a display run one at a time: only one window has the focus. */
function desktopProject(
  name: string,
  groupOrder: number,
  testTimeout: number,
  more?: TestProjectInlineConfiguration['test'],
): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: {
      name,
      include: [`tests/${name}/**/*.test.ts`],
      globalSetup: ['tests/support/prepare-desktop.ts'],
      setupFiles: ['tests/support/private-display.ts'],
      maxWorkers: hasPrivateDisplay() ? 2 : 1,
      sequence: { groupOrder },
      testTimeout,
      hookTimeout: testTimeout,
      expect: { poll: { timeout: MINUTE_MS / 2 } },
      ...more,
    },
  };
}

export default defineConfig({
  root: resolve(import.meta.dirname, '..'),
  test: {
    setupFiles: ['tests/support/seed-properties.ts'],
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/{shared,electron,renderer,build}/**/*.test.ts'],
          maxWorkers: availableParallelism(),
          testTimeout: MINUTE_MS,
        },
      },
      desktopProject('e2e', 1, 3 * MINUTE_MS),
      desktopProject('package', 2, 10 * MINUTE_MS),
      desktopProject('slow', 3, 30 * MINUTE_MS),
      desktopProject('wayland', 4, 3 * MINUTE_MS, {
        include: ['tests/wayland/*.test.ts', 'tests/e2e/desktop/{window,full-screen,menu}.test.ts'],
        env: { POPCADE_WESTON: '1' },
      }),
    ],
  },
});
