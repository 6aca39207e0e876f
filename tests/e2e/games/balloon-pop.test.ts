import { expect } from 'vitest';
import { takePeak, tapAudio, waitForSleep, waitForSound } from '../../support/audio-tap';
import { RENDERERS } from '#shared/host/renderers';
import { test } from '../../support/e2e';
import {
  card,
  colourAt,
  expectEntries,
  focused,
  heading,
  hud,
  makeMove,
  pass,
  passToCard,
  passUntil,
  placeInWindow,
  press,
  startFrozen,
  stateOf,
  textOf,
} from '../../support/playing';

/** Lets time pass until a balloon of this colour is in full view and touches no other. */
async function loneBalloon(app, colour: string) {
  for (;;) {
    await pass(app.page, 0.5);
    const { balloons, score } = await stateOf(app);
    const isAlone = (b) =>
      balloons.every((o) => o === b || Math.hypot(o.x - b.x, o.y - b.y) > o.radius + b.radius + 5);
    const balloon = balloons.find((b) => b.colour === colour && b.y > 90 && b.y < 400 && isAlone(b));
    if (balloon) return { ...balloon, score };
  }
}

test.for(RENDERERS)(
  'on %s, is played from the menu to a highscore that is there after a restart',
  async (renderer, { launch }) => {
    const app = await launch({ args: ['--renderer', renderer] });
    const { page } = app;
    await startFrozen(app, 'Balloon Pop');
    await page.waitForFunction(() => innerWidth === 500 && innerHeight === 500, undefined, { polling: 20 });
    expect(await hud(page)).toBe('Time 0.00 Score 100');
    expect(await page.locator('.hud-corner').boundingBox()).toMatchObject({ x: 12, y: 8 });
    expect(await colourAt(page, 250, 498)).toEqual([0, 0, 0]);

    const green = await loneBalloon(app, 'green');
    await makeMove(page, { type: 'click', x: green.x, y: green.y });
    await pass(page, 0.1);
    expect(await hud(page)).toContain(`Score ${green.score + 10}`);

    await passToCard(page, 'GAME OVER!');
    expect(await card(page)).toMatch(/^GAME OVER! Time \d+\.\d\d .*Press Space to Restart New best! Rank 1/);
    expect(await focused(page)).toBe('Restart');
    await expectEntries(app, [{ game: 'balloon-pop', name: 'Player' }]);

    await page.getByLabel('Name', { exact: true }).click();
    await page.keyboard.type('<b>Zoë p 🎈');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Space');
    await page.locator('.playing').waitFor();
    expect(await hud(page)).toBe('Time 0.00 Score 100');

    const again = await app.restart();
    await again.menu('Highscores');
    expect(await textOf(again.page, '.score-table tbody')).toMatch(
      /^1 <b>Zoë p 🎈 \d+\.\d\d s · 1\d0 points \d /,
    );
  },
);

test('a pop is heard, and nothing is before it', async ({ launch }) => {
  const app = await launch({ saved: { 'settings.json': { version: 1, musicVolume: 0 } } });
  const { page } = app;
  await tapAudio(page);
  await startFrozen(app, 'Balloon Pop');
  const green = await loneBalloon(app, 'green');
  await page.clock.resume();
  await press(page, 'Pause');
  await waitForSleep(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await takePeak(page);
  await page.keyboard.press('KeyP');
  expect(await takePeak(page)).toBe(0);
  await makeMove(page, { type: 'click', x: green.x, y: green.y + 10 });
  await page.clock.resume();
  await waitForSound(page);
});

test('in a larger window, a click lands where it points and the pointer outlines its balloon', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Balloon Pop');
  const side = Math.min(750, (await app.room()).height - 40);
  await app.resize(side + 200, side);
  const red = await loneBalloon(app, 'red');
  expect(await page.locator('.field').boundingBox()).toEqual({ x: 100, y: 0, width: side, height: side });

  const rim = await placeInWindow(page, { x: red.x + (red.x < 250 ? 1 : -1) * red.radius * 1.06, y: red.y });
  await page.mouse.move(...(await placeInWindow(page, red)));
  await page.clock.fastForward(16);
  expect(Math.min(...(await colourAt(page, ...rim)))).toBeGreaterThan(200);

  await page.mouse.down();
  await page.clock.fastForward(16);
  expect(await hud(page)).toContain(`Score ${red.score - 50}`);
});

test('warns when one red would end the game, and its result card ignores early and held presses', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Balloon Pop');
  while (!(await hud(page)).includes('One red ends the game!')) await pass(page, 0.2);
  expect(await hud(page)).toMatch(/Score [0-4]?0 /);
  await pass(page, 0.3);
  expect(await textOf(page, '[role=status]')).toBe('One red ends the game!');

  await passUntil(page, 'GAME OVER!');
  await page.keyboard.press('Space');
  await press(page, 'Restart');
  await page.keyboard.down('Space');
  await pass(page, 1);
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect(await heading(page, 'GAME OVER!').count()).toBe(1);
  expect(await textOf(page, '[role=status]')).toMatch(/^You lasted \d+\.\d\d seconds\. New best! Rank 1$/);

  await pass(page, 0.5);
  await page.keyboard.press('Space');
  await page.locator('.playing').waitFor();
});

test('Esc, P and the button pause: the card covers the field and time stands still', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Balloon Pop');
  for (const pause of [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('KeyP'),
    () => press(page, 'Pause'),
  ]) {
    await pass(page, 0.5);
    await pause();
    await heading(page, 'Paused').waitFor();
    const before = await hud(page);
    await pass(page, 1);
    expect(await hud(page)).toBe(before);
    expect(await colourAt(page, 5, 495)).toEqual([11, 16, 48]);
    await page.keyboard.press('Space');
    await pass(page, 0.3);
    expect(await hud(page)).not.toBe(before);
  }
});
