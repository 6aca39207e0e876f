import { expect } from 'vitest';
import { press } from '../../../build/drive/playing';
import { nearlyLostRun, noticesOf, replayOf, seeHeading, startPlaying } from '../../support/desktop-steps';
import { test } from '../../support/e2e';
import { plugGamepad } from '../../support/gamepad';
import {
  card,
  continueFrozen,
  drop,
  freeze,
  pass,
  passToCard,
  stateOf,
  startFrozen,
} from '../../support/playing';

const ODD_PAD = { id: 'Odd pad', mapping: '' };

test('a pad with no standard mapping is set up by itself alone, plays, and is known after a restart', async ({
  launch,
}) => {
  const first = await launch();
  await startFrozen(first, 'Bubble Shooter');
  const pad = await plugGamepad(first.page, ODD_PAD);
  await pad.press('A');
  expect(await card(first.page)).toMatch(/^Set up your gamepad Push up .*Odd pad/);
  for (const [x, y] of [
    [0, -1],
    [0, 1],
    [-1, 0],
    [1, 0],
  ].flatMap((lean) => [lean, [0, 0]])) {
    await pad.lean(x, y);
    await pass(first.page, 0.05);
  }
  expect(await card(first.page)).toContain('Press the button for Pop, or fire. Hints will call it A.');
  await pad.press('Y', 'X', 'Y', 'Start', 'B', 'Y', 'Y', 'Y');
  expect([await card(first.page), await noticesOf(first.page)]).toEqual([
    expect.stringMatching(/^Paused/),
    ['The gamepad is ready. Settings can set it up again.'],
  ]);

  const app = await first.restart();
  await startFrozen(app, 'Bubble Shooter');
  await (await plugGamepad(app.page, ODD_PAD)).press('Y');
  await pass(app.page, 1);
  expect((await stateOf(app)).sides[0].shots).toBe(1);
  await app.menu('Settings');
  await press(app.page, 'Set up Odd pad…');
  await seeHeading(app.page, 'Set up your gamepad');
});

test('a set-up says when a control is taken, and when its pad is unplugged', async ({ launch }) => {
  const { page } = await launch();
  await seeHeading(page, 'Popcade');
  await freeze(page);
  const pad = await plugGamepad(page, ODD_PAD);
  await pad.press('A', 'X', 'X');
  expect(await card(page)).toContain('Push down. That one is in use already.');
  await pad.unplug();
  await expect.poll(() => card(page)).toContain('Push down. The gamepad is unplugged.');
});

test('the notice of an unplugged pad goes when it is back', async ({ launch }) => {
  const app = await launch();
  await startFrozen(app, 'Balloon Pop');
  await (await plugGamepad(app.page)).unplug();
  await expect.poll(() => noticesOf(app.page)).toEqual(['A gamepad was unplugged, so the game is paused.']);
  await plugGamepad(app.page);
  await expect.poll(() => noticesOf(app.page)).toEqual([]);
});

test('the end of a game rumbles, and the same end in its replay does not', async ({ launch }) => {
  const { page } = await launch({ saved: { 'runs.json': nearlyLostRun() } });
  const rumbles = () => page.evaluate(() => window.rumbles?.length ?? 0);
  await continueFrozen(page);
  await (await plugGamepad(page)).press('up');
  await passToCard(page, 'GAME OVER!');
  expect(await rumbles()).toBe(1);
  await press(page, 'Watch');
  await page.clock.resume();
  await page.getByRole('slider').fill('197');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  expect(await rumbles()).toBe(1);
});

async function expectScreenKeptOnOnlyInMotion(app, isKeptOn: () => Promise<boolean>) {
  const { page } = app;
  const expectKeptOn = (expected: boolean) => expect.poll(isKeptOn).toBe(expected);
  await app.menu('Chain Reaction');
  await press(page, 'Play');
  await seeHeading(page, 'Level 1');
  await expectKeptOn(false);
  await startPlaying(page);
  await expectKeptOn(true);
  await press(page, 'Pause');
  await expectKeptOn(false);
  await freeze(page);
  await drop(page, 'run.popcade', replayOf('balloon-pop'));
  await expectKeptOn(true);
  await app.menu('Lobby');
  await expectKeptOn(false);
}

test('the screen is kept on in play and in a replay, and only then', async ({ launch }) => {
  const app = await launch();
  await expectScreenKeptOnOnlyInMotion(app, () =>
    app.electron.evaluate(({ powerSaveBlocker }) =>
      [0, 1, 2, 3, 4].some((id) => powerSaveBlocker.isStarted(id)),
    ),
  );
});

test('in a browser too', async ({ launchInBrowser }) => {
  const app = await launchInBrowser();
  await app.page.evaluate(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await expectScreenKeptOnOnlyInMotion(app, () => app.page.evaluate(() => window.locks > 0));
});
