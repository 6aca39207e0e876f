// Presses that belong to something else.
import { expect } from 'vitest';
import { clickCodec } from '#shared/engine/click';
import { decodeInputs } from '#shared/engine/input-codec';
import { button } from '../../../build/drive/playing';
import { nearlyLostRun, noticesOf, replayOf, seeHeading } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { highscoresOf } from '../../support/entries';
import {
  card,
  continueFrozen,
  drop,
  expectEntries,
  focused,
  freeze,
  heading,
  hud,
  pass,
  passToCard,
  press,
  startFrozen,
  stateOf,
  textOf,
  waitForCanvas,
} from '../../support/playing';

/** The two halves of a double click on a button, with a frame between them. */
async function doubleClick(page, name: string) {
  const { x, y, width, height } = await button(page, name).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await pass(page, 0.1);
  }
}

async function atGameOver(launch, saved = {}) {
  const app = await launch({ saved: { 'runs.json': nearlyLostRun(), ...saved } });
  await continueFrozen(app.page);
  await passToCard(app.page, 'GAME OVER!');
  return app;
}

test.for(['Space', 'the mouse'])(
  'whoever drums %s on past the end keeps the result',
  async (device, { launch }) => {
    const { page } = await launch({ saved: { 'runs.json': nearlyLostRun() } });
    await continueFrozen(page);
    async function tap() {
      const box = (await button(page, 'Restart').count())
        ? await button(page, 'Restart').boundingBox()
        : { x: 0, y: 0 };
      await (device === 'Space' ? page.keyboard.press('Space') : page.mouse.click(box.x + 9, box.y + 9));
    }
    for (let taps = 0; taps < 12; taps++) {
      await tap();
      await pass(page, 0.25);
    }
    expect(await heading(page, 'GAME OVER!').count()).toBe(1);
    await pass(page, 0.2);
    await tap();
    await page.locator('.playing').waitFor();
  },
);

test('a double click on Play or Retry does not spend Chain Reaction’s click', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Chain Reaction');
  await doubleClick(page, 'Play');
  expect((await stateOf(app)).status).toBe('aiming');
  await page.mouse.click(1, 300);
  await passToCard(page, 'Level failed');
  await doubleClick(page, 'Retry');
  expect((await stateOf(app)).status).toBe('aiming');
});

test('a double click on Resume fires nothing', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Bubble Shooter');
  await press(page, 'Pause');
  await doubleClick(page, 'Resume');
  await pass(page, 1);
  expect((await stateOf(app)).sides[0].shots).toBe(0);
});

test('a double click on the field is two moves', async ({ launch }) => {
  const app = await launch();
  await startFrozen(app, 'Balloon Pop');
  await app.page.mouse.dblclick(250, 250);
  await stateOf(app);
  expect(decodeInputs(clickCodec, (await app.household()).runs[0].recording.inputs)).toHaveLength(2);
});

test('the second half of a double click presses nothing in the dialog that the first opened', async ({
  launch,
}) => {
  const { page } = await launch({ saved: { 'highscores.json': highscoresOf(1, 2, 3) } });
  await seeHeading(page, 'Popcade');
  await freeze(page);
  await page.evaluate(() => {
    window.clicked = [];
    document.addEventListener('click', ({ target }) =>
      window.clicked.push(target.closest('button')?.textContent),
    );
  });
  await doubleClick(page, 'Highscores');
  expect([await page.evaluate(() => window.clicked), await focused(page)]).toEqual([['Highscores'], 'Close']);
});

test('a typed name outlasts a visit to Highscores, and the card says how to go on', async ({ launch }) => {
  const app = await atGameOver(launch);
  const { page } = app;
  await page.getByLabel('Name', { exact: true }).click();
  await page.keyboard.type('Kim');
  expect(await card(page)).toContain('Press Enter when the name is done.');
  expect(await card(page)).not.toContain('Press Space');
  await press(page, 'Highscores');
  await press(page, 'Close');
  expect(await card(page)).toContain('Press Space to Restart');
  await page.keyboard.press('Space');
  await page.locator('.playing').waitFor();
  await expectEntries(app, [{ name: 'Kim' }]);
});

test('a name field that is left blank keeps the name, and an entry can be renamed later', async ({
  launch,
}) => {
  const app = await atGameOver(launch);
  const { page } = app;
  for (const text of ['Kim', ' ']) {
    await page.getByLabel('Name', { exact: true }).click();
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  await expectEntries(app, [{ name: 'Kim' }]);
  await app.menu('Lobby');
  await press(page, 'Highscores');
  await press(page, 'Kim: rename');
  await page.keyboard.type('Gran');
  await page.keyboard.press('Enter');
  expect(await textOf(page, '.score-table tbody')).toMatch(/^1 Gran /);
  await expectEntries(app, [{ name: 'Gran', replay: expect.anything() }]);
  expect((await app.household()).players).toMatchObject([{ name: 'Kim' }]);
});

test('the on-screen keyboard takes real keys too, and Enter then ends it', async ({ launch }) => {
  const app = await atGameOver(launch);
  const { page } = app;
  await press(page, 'On-screen keyboard');
  await press(page, 'A');
  await page.keyboard.type('nn px');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  await expectEntries(app, [{ name: 'Ann p' }]);
  expect(await card(page)).toMatch(/^GAME OVER!/);
});

test('a card tells a touch player to tap', async ({ launchInBrowser }) => {
  const { page } = await atGameOver((options) =>
    launchInBrowser({ ...options, context: { hasTouch: true } }),
  );
  await page.touchscreen.tap(5, 300);
  await expect.poll(() => card(page)).toMatch(/^(?!.*Space).*Tap Restart to play again/);
});

test('with fire on Shift, Shift+Tab only moves the focus, and Shift alone presses', async ({ launch }) => {
  const { page } = await atGameOver(launch, {
    'settings.json': { version: 1, keys: { fire: 'ShiftLeft', precise2: 'KeyQ' } },
  });
  await page.keyboard.press('Shift+Tab');
  expect(await focused(page)).toBe('On-screen keyboard');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ShiftLeft');
  await page.locator('.playing').waitFor();
});

test.for(['Electron', 'a browser'])(
  'in %s, binding F1 says that it is taken, and waits for another key',
  async (host, { launchWithRealKeys, launchInBrowser }) => {
    const app = await (host === 'Electron' ? launchWithRealKeys() : launchInBrowser());
    const { page } = app;
    await press(page, 'Settings');
    await press(page, 'Pause key: P');
    await ('pressReal' in app ? app.pressReal('F1') : page.keyboard.press('F1'));
    await expect
      .poll(() => noticesOf(page))
      .toEqual(['F1 is taken: it is the shortcut for How to Play. Choose another key.']);
    await page.keyboard.press('KeyO');
    await button(page, 'Pause key: O').waitFor();
    expect(await noticesOf(page)).toEqual([]);
  },
);

test('in the viewer, Space still pauses and plays after a click on the scrub bar or a speed', async ({
  launch,
}) => {
  const { page } = await launch();
  await seeHeading(page, 'Popcade');
  await freeze(page);
  await drop(page, 'run.popcade', replayOf('balloon-pop'));
  await waitForCanvas(page);
  await page.getByRole('slider').click();
  await page.keyboard.press('Space');
  await button(page, 'Play').waitFor();
  await press(page, '2×');
  await page.keyboard.press('Space');
  await button(page, 'Pause').waitFor();
  expect(await hud(page)).toMatch(/^Time [45]\./);
});
