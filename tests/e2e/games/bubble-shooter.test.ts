import { expect } from 'vitest';
import { LINE_Y } from '#shared/games/bubble-shooter/board/board';
import { RENDERERS } from '#shared/host/renderers';
import { test } from '../../support/e2e';
import {
  beforeLastMove,
  continueFrozen,
  drop,
  expectEntries,
  focused,
  freeze,
  heading,
  hud,
  makeMove,
  pass,
  passToCard,
  pixelsOf,
  press,
  startFrozen,
  stateOf,
  textOf,
  waitForCanvas,
} from '../../support/playing';

const BOARD = { x: 220, y: 52, width: 360, height: 130 };

test.for(RENDERERS)(
  'on %s, keys and the pointer aim, swap and fire, and the timer fires after its warning',
  async (renderer, { launch }) => {
    const app = await launch({ args: ['--renderer', renderer] });
    const { page } = app;
    await startFrozen(app, 'Bubble Shooter');
    expect(await hud(page)).toMatch(/^Level 1 of 3 Score 0 .* Drop in 10 shots$/);
    const [start] = (await stateOf(app)).sides;

    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await pass(page, 0.5);
    expect((await stateOf(app)).sides[0]).toMatchObject({ aim: 16, loaded: start.next, next: start.loaded });
    await page.keyboard.press('ArrowUp');
    await pass(page, 1);
    await makeMove(page, { type: 'fire', player: 0, angle: -450 });
    await pass(page, 1);
    const [afterTwo] = (await stateOf(app)).sides;
    expect(afterTwo).toMatchObject({ aim: -450, shots: 2 });

    await page.mouse.click(300, 416, { button: 'right' });
    await pass(page, 6.5);
    expect((await stateOf(app)).sides[0].loaded).toBe(afterTwo.next);
    expect(await hud(page)).not.toContain('Hurry!');
    await pass(page, 1.5);
    expect((await page.getByText('Hurry!').first().boundingBox()).y).toBeGreaterThan(LINE_Y);
    await pass(page, 5);
    expect(await hud(page)).toMatch(/Drop in 7 shots$/);
  },
);

test('a left click fires while the right button is still down', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Bubble Shooter');
  await page.mouse.move(400, 300);
  await page.mouse.down({ button: 'right' });
  await page.mouse.down();
  await pass(page, 1);
  expect(await hud(page)).toContain('Drop in 9 shots');
});

test('a newcomer is prompted to fire and then to swap, on the device last used', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Bubble Shooter');
  expect(await textOf(page, '.coach')).toBe('Click to fire at two of the same kind');
  await page.keyboard.press('Space');
  await pass(page, 1);
  expect(await textOf(page, '.coach')).toBe('↓ to swap your two bubbles');
  await page.keyboard.press('Space');
  await pass(page, 1);
  expect(await page.locator('.coach').count()).toBe(0);
});

test('the bubbles are animated faces: they blink while nothing happens', async ({ launch }) => {
  const app = await launch();
  await startFrozen(app, 'Bubble Shooter');
  const pictures = new Set();
  for (let look = 0; look < 4; look++) {
    await pass(app.page, 0.4);
    pictures.add(String(await pixelsOf(app.page, [BOARD])));
  }
  expect(pictures.size).toBeGreaterThan(2);
});

test('clearing the third level shows "You win!"', async ({ launch }) => {
  const { run, move, saved } = beforeLastMove({ game: 'bubble-shooter', seed: 17 });
  const app = await launch({ saved });
  const { page } = app;
  await continueFrozen(page);
  await makeMove(page, move);
  await passToCard(page, 'You win!');
  await expectEntries(app, [{ mode: 'classic', cleared: 3, score: run.state.sides[0].score }]);
});

test('a dropped file with a fault gets a message that names its line', async ({ launch }) => {
  const { page } = await launch();
  await heading(page, 'Popcade').waitFor();
  await drop(page, 'typo.txt', '0 0 1 1 2 2\n 0 0 9 1 1\n');
  expect(await textOf(page, '.notices p')).toMatch(/^typo\.txt:2:6: .*9/);
});

test('a cleared level of Journey earns stars and opens the next on the map', async ({ launch }) => {
  const { move, saved } = beforeLastMove({
    game: 'bubble-shooter',
    seed: 1,
    choices: { mode: 'journey' },
  });
  const app = await launch({ saved });
  const { page } = app;
  await continueFrozen(page);
  await makeMove(page, move);
  await passToCard(page, 'Level completed');
  expect(await focused(page)).toBe('Next level');
  await press(page, 'Map');
  await page.getByRole('button', { name: /^Level 1, .*, [123] stars?$/ }).waitFor();
  expect(await focused(page)).toMatch(/^Level 2, /);
  const isShut = (level: number) => page.getByRole('button', { name: `Level ${level},` }).isDisabled();
  expect([await isShut(4), await isShut(5)]).toEqual([false, true]);
});

test('after three losses a finale shows hints, which a key hides', async ({ launch }) => {
  const { page } = await launch({
    args: ['--game', 'bubble-shooter', '--mode', 'journey', '--level', '102'],
  });
  await heading(page, 'Windfall').waitFor();
  await waitForCanvas(page);
  await freeze(page);
  await press(page, 'Play');
  for (let losses = 0; losses < 3; losses++) {
    expect(await hud(page)).toMatch(/10 shots left(?!.*Hint)/);
    while ((await heading(page, 'Level failed').count()) === 0) {
      await makeMove(page, { type: 'fire', player: 0, angle: 0 });
      await pass(page, 0.65);
    }
    await pass(page, 1);
    await press(page, 'Retry');
    await page.locator('.playing').waitFor();
  }
  await page.getByRole('button', { name: 'Hint', pressed: true }).waitFor();
  await page.keyboard.press('KeyH');
  await page.getByRole('button', { name: 'Hint', pressed: false }).waitFor();
});

test('Endless ends when a bubble crosses the line, and has its own highscores', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Endless');
  while ((await heading(page, 'Game over').count()) === 0) {
    await page.keyboard.press('Space');
    await pass(page, 0.25);
  }
  await expectEntries(app, [{ mode: 'endless' }]);
});

test('starts and plays in Chromium too', async ({ launchInBrowser }) => {
  const { run, move, saved } = beforeLastMove({ game: 'bubble-shooter', seed: 17 });
  const app = await launchInBrowser({ saved });
  await continueFrozen(app.page);
  await makeMove(app.page, move);
  await passToCard(app.page, 'You win!');
  await expectEntries(app, [{ score: run.state.sides[0].score }]);
});
