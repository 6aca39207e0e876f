import { join } from 'node:path';
import { expect } from 'vitest';
import { LINE_Y } from '#shared/games/bubble-shooter/board/board';
import { RENDERERS } from '#shared/host/renderers';
import { test } from '../../support/e2e';
import { tempFolder } from '../../support/folders';
import {
  beforeLastMove,
  card,
  continueFrozen,
  drop,
  expectEntries,
  focused,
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

test('a player’s own set plays as practice, level after level, with its names as text', async ({
  launch,
}) => {
  const levels = '# <i>One</i>\n- - - 0 0 - - -\n\n# Two\n- - 1 1 - -\n';
  const app = await launch({ args: [join(tempFolder({ mine: levels }), 'mine')] });
  const { page } = app;
  await press(page, 'Play');
  expect(await hud(page)).toMatch(/^Level 1 of 2 Score 0 <i>One<\/i> .*Practice$/);
  await page.keyboard.press('Space');
  await heading(page, 'Level completed').waitFor();
  await page.keyboard.press('Enter');
  await page.getByText('Level 2').waitFor();
  await page.keyboard.press('Space');
  await heading(page, 'You win!').waitFor();
  expect(await card(page)).toContain('Practice');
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
  expect(await page.getByRole('button', { name: /^Level 3, / }).isDisabled()).toBe(true);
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
