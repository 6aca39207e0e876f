import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../../../build/drive/programs';
import { loseKeptRun, nearlyLostRun, noticesOf, seeHeading } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { startProgram } from '../../support/program';

const ADDRESS = 'http://127.0.0.1:7623/';

function startWithoutDisplay(...args: string[]) {
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };
  return startProgram(process.execPath, [join(ROOT, 'out/main/launcher.cjs'), ...args], { env });
}

test.runIf(process.platform === 'linux')(
  'without a display, one line says why and where to play',
  async () => {
    const launcher = startWithoutDisplay('--game', 'chain-reaction', '--mode', 'classic', '--level', '5');
    await launcher.prints(/\n/);
    const url = `${ADDRESS}?game=chain-reaction&mode=classic&level=5`;
    expect(launcher.output).toEqual({
      stdout: `Electron cannot run, because there is no display; play in your browser at ${url} (Ctrl+C stops it).\n`,
      stderr: '',
    });
    expect(await (await fetch(url)).text()).toContain('<title>Popcade</title>');
    for (const path of ['package.json', 'main/index.cjs'])
      expect((await fetch(ADDRESS + path)).status).toBe(404);

    const second = await startWithoutDisplay().ended;
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(`it is at ${ADDRESS}`) });
  },
);

test('in a browser a score lasts, a damaged file is set aside, and the hidden item works', async ({
  launchInBrowser,
}) => {
  const first = await launchInBrowser({
    saved: { 'runs.json': nearlyLostRun(), 'settings.json': '{' },
  });
  await expect
    .poll(() => noticesOf(first.page))
    .toEqual([expect.stringMatching(/^settings.json could not be read/)]);
  await loseKeptRun(first.page);

  const app = await first.restart();
  await seeHeading(app.page, 'Popcade');
  await app.menu('Highscores');
  await app.page.getByRole('cell', { name: /^Player/ }).waitFor();
  await app.page.keyboard.press('ControlOrMeta+Shift+L');
  await seeHeading(app.page, 'Jump to Level');
});
