import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllEnvs().resetModules());

test.each([
  [true, false, 'popcade://app/'],
  [false, true, 'http://localhost:5173/'],
])('packaged: %s, so developer tools: %s, and the page is %s', async (isPackaged, devTools, page) => {
  vi.doMock('electron', () => ({ app: { isPackaged } }));
  vi.stubEnv('ELECTRON_RENDERER_URL', 'http://localhost:5173');
  const { PAGE_URL, WEB_PREFERENCES } = await import('../../../electron/page/security');
  expect([WEB_PREFERENCES.devTools, PAGE_URL]).toEqual([devTools, page]);
});
