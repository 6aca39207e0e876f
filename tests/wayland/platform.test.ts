import { expect } from 'vitest';
import { test } from '../support/e2e';

test('the app is a Wayland client, and does not fall back to X11', async ({ launch }) => {
  const { electron } = await launch();
  expect(await electron.evaluate(({ app }) => app.commandLine.getSwitchValue('ozone-platform'))).toBe(
    'wayland',
  );
});
