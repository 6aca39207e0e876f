import { expect } from 'vitest';
import { keptBefore, playBotRun } from '../../build/drive/bot-runs';
import { button } from '../../build/drive/playing';
import { test } from '../support/e2e';
import { entry, player } from '../support/entries';
import { plugGamepad } from '../support/gamepad';
import {
  beforeLastMove,
  card,
  colourAt,
  continueFrozen,
  expectEntries,
  heading,
  makeMove,
  pass,
  passUntil,
  startFrozen,
  textOf,
} from '../support/playing';

const journey = (level: number) => ({ game: 'bubble-shooter', seed: 1, choices: { mode: 'journey', level } });

/** Makes a bot's last move of a run, and lets time pass until play has stopped. */
async function finish(launch, botRun, settings = {}) {
  const { run, move, saved } = beforeLastMove(botRun);
  const app = await launch({ saved: { ...saved, 'settings.json': { version: 1, ...settings } } });
  await continueFrozen(app.page);
  await makeMove(app.page, move);
  while ((await button(app.page, 'Pause').count()) > 0) await pass(app.page, 0.05);
  return { ...app, run };
}

const cards = (page) => page.getByRole('dialog').count();
const landedStars = (page) => page.locator('.ending .earned').count();

test('a win is saved at once, and seen through before its card: the bonus counts up, and the stars land', async ({
  launch,
}) => {
  const app = await finish(launch, journey(1));
  const { page, run } = app;
  const { stars, score } = run.rules.outcome(run.state);
  await expectEntries(app, [{ score, stars }]);
  const seen = [];
  for (let frame = 0; (await cards(page)) === 0; frame++) {
    expect(frame * 0.096).toBeLessThanOrEqual(2);
    if (await page.locator('.ending').count())
      seen.push([await textOf(page, '.ending'), await landedStars(page)]);
    await pass(page, 0.05);
  }
  expect([seen[0], seen.at(-1)]).toEqual([
    ['Cleared! Bonus 0', 0],
    [`Cleared! Bonus ${run.state.bonus.toLocaleString('en')}`, stars],
  ]);
  expect(new Set(seen.map(([, landed]) => landed)).size).toBe(stars + 1);
  expect(await card(page)).toMatch(/^Level completed/);
});

test.for(['ArrowUp', 'Escape', 'the mouse', 'a gamepad'])(
  'a fresh press of %s skips an ending and its finale, and does no more',
  async (device, { launch }) => {
    const { page } = await finish(launch, journey(101));
    const pad = device === 'a gamepad' && (await plugGamepad(page));
    const tap = () =>
      pad
        ? pad.press('A')
        : device === 'the mouse'
          ? page.mouse.click(400, 420)
          : page.keyboard.press(device);
    await tap();
    expect(await cards(page)).toBe(0);
    await pass(page, 0.7);
    await tap();
    await heading(page, 'Level completed').waitFor();
    expect(await page.locator('.finale').count()).toBe(0);
  },
);

test('a key that played no part skips an ending, however early it is first tapped', async ({ launch }) => {
  const { page } = await finish(launch, journey(101));
  for (let taps = 0; taps < 4; taps++) {
    await page.keyboard.press('Space');
    await pass(page, 0.15);
  }
  expect(await card(page)).toMatch(/^Level completed/);
});

test('a world’s finale names the next world, and with reduced motion nothing in it is animated', async ({
  launch,
}) => {
  const { page } = await finish(launch, journey(101), { motion: 'reduced' });
  await pass(page, 2.1);
  expect(await textOf(page, '.finale')).toBe('You finished First Steps! Next stop: The Orchard');
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await passUntil(page, 'Level completed', 4);
});

test('scenery runs to the window’s edges, with the best to beat, whose passing is praised', async ({
  launch,
}) => {
  const best = (number, changes) => entry(number, { game: 'balloon-pop', level: 1, cleared: 0, ...changes });
  const app = await launch({
    saved: {
      'runs.json': keptBefore(playBotRun({ game: 'balloon-pop', seed: 1 }, 10), 600),
      'players.json': { version: 2, players: [player('Tom')] },
      'highscores.json': {
        version: 2,
        entries: [best(1, { ticks: 960 }), best(2, { player: 'tom', name: 'Tom', ticks: 12_000 })],
      },
    },
  });
  const { page } = app;
  await continueFrozen(page);
  await app.resize(1000, 500);
  await pass(page, 1);
  expect(await textOf(page, '.plaque')).toBe(
    'Best to beat 8.00 s 100 points Zoë Best of the house 100.00 s 200 points Tom',
  );
  expect(await colourAt(page, 500, 499)).toEqual([0, 0, 0]);
  expect(await colourAt(page, 0, 100)).not.toEqual(await colourAt(page, 0, 499));
  await pass(page, 2.4);
  expect(await textOf(page, '.praise')).toBe('New personal best!');
  expect(await textOf(page, '.plaque')).toMatch(/^Best beaten! .* Best of the house 100\.00 s/);
  await pass(page, 1.5);
  expect(await page.locator('.praise').count()).toBe(0);
  await passUntil(page, 'GAME OVER!');
  expect(await card(page)).toContain('Your own best! Rank 2');
  expect(await page.locator('.card .mascot.cheering').count()).toBe(1);
});

test('near a loss the mascot frets, and a second layer joins the music', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await page.locator('.lobby').waitFor();
  await app.resize(1000, 500);
  await startFrozen(app, 'Balloon Pop');
  await pass(page, 1);
  // Each layer's chunks go through a fader of its own.
  await page.evaluate(() => {
    const { connect } = AudioBufferSourceNode.prototype;
    window.faders = new Set();
    AudioBufferSourceNode.prototype.connect = function (fader) {
      if (this.buffer?.duration > 4) window.faders.add(fader);
      return connect.call(this, fader);
    };
  });
  const layers = () => page.evaluate(() => window.faders.size);
  await expect.poll(layers, { timeout: 15_000 }).toBe(1);
  expect(await page.locator('.sideline .mascot.happy').count()).toBe(1);
  while ((await page.locator('.sideline .mascot.fretting').count()) === 0) await pass(page, 0.25);
  expect(await textOf(page, '.hud-alert')).toBe('One red ends the game!');
  await expect.poll(layers).toBe(2);
});
