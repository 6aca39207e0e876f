// Real keys, under the real layouts of the display.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { hasPrivateDisplay } from '../../../build/drive/display';
import { button, press } from '../../../build/drive/playing';
import { test } from '../../support/e2e';
import { tempFolder } from '../../support/folders';

/** X's numbers for keys, by their place on an American keyboard. */
const KEY = { 1: 10, 6: 15, W: 25, A: 38, S: 39, Semicolon: 47, Z: 52, Control: 37 };

// Nobody's real keyboard is to change its layout.
const layoutTest = test.skipIf(!hasPrivateDisplay());

function useLayout(layout: string) {
  execFileSync('setxkbmap', [layout]);
  onTestFinished(() => void execFileSync('setxkbmap', ['us']));
}

layoutTest.for([
  { layout: 'ru', wild: KEY.W, undo: KEY.Z },
  { layout: 'fr', wild: KEY.Z, undo: KEY.W },
])(
  'under the layout $layout, the editor’s digits and letters paint, and its shortcuts work',
  async ({ layout, wild, undo }, { launchWithRealKeys }) => {
    useLayout(layout);
    const app = await launchWithRealKeys();
    const file = join(tempFolder(), 'set.txt');
    await app.chooseInDialogs(file);
    await press(app.page, 'Editor');
    await app.page.getByLabel('Row 1, cell 1: Empty').waitFor();
    for (const [keys, paint] of [
      [KEY[1], 'Orange cat'],
      [KEY[6], 'Violet cyclops'],
      [wild, 'Wild'],
      [`${KEY.Control}+${undo}`, 'Violet cyclops'],
    ]) {
      await app.pressReal(String(keys));
      await app.page.getByLabel(`Row 1, cell 1: ${paint}`).waitFor();
    }
    await app.pressReal(`${KEY.Control}+${KEY.S}`);
    await app.page.getByText('Saved set.txt.').waitFor();
    expect(readFileSync(file, 'utf8')).toMatch(/^6 -/);
  },
);

layoutTest(
  'keys are named as a French keyboard marks them, from the start and after a restart',
  async ({ launchWithRealKeys }) => {
    useLayout('fr');
    const first = await launchWithRealKeys();
    await press(first.page, 'Settings');
    await button(first.page, 'Second set: left key: Q').waitFor();
    await press(first.page, 'Pause key: P');
    await first.pressReal(String(KEY.Semicolon));
    await button(first.page, 'Pause key: M').waitFor();
    const { page } = await first.restart();
    await press(page, 'Settings');
    for (const name of ['Second set: left key: Q', 'Pause key: M']) await button(page, name).waitFor();
  },
);
