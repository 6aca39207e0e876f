import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { recordingOf } from '#shared/engine/run';
import { printReplay } from '#shared/saved/replay-file';
import { playBotRun } from '../../build/drive/bot-runs';
import { button } from '../../build/drive/playing';
import { noticesOf, seeHeading, startPlaying } from '../support/desktop-steps';
import { test } from '../support/e2e';
import { entry } from '../support/entries';
import { tempFolder } from '../support/folders';
import { layoutFaults } from '../support/layout';
import { fixturePath } from '../support/memory-storage';
import { card, drop, hud, pass, press, startFrozen, textOf } from '../support/playing';

test('"cannot be played yet" goes with its cause', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await app.chooseInDialogs(join(tempFolder(), 'set.txt'));
  await press(page, 'Editor');
  await press(page, 'Save…');
  await expect
    .poll(() => noticesOf(page))
    .toEqual([expect.stringMatching(/^Saved set\.txt\. Level 1 cannot be played yet/)]);
  await page.getByLabel('Row 1, cell 1: Empty').click();
  expect(await noticesOf(page)).toEqual([]);
  await press(page, 'Save…');
  await expect.poll(() => noticesOf(page)).toEqual(['Saved set.txt.']);
});

test('a message that comes in play covers nothing, and waits for the next card', async ({ launch }) => {
  const app = await launch({ args: ['--game', 'bubble-shooter'] });
  const { page } = app;
  await startPlaying(page);
  await app.electron.evaluate(() => void Promise.reject(new Error('A fault')));
  await expect.poll(() => hud(page)).toContain('Message');
  expect(await page.locator('.notices').count()).toBe(0);
  await press(page, 'Pause');
  expect(await textOf(page, '.notices')).toBe('Something went wrong; Help ▸ Open Log has the details.');
});

test('five damaged files make one message, which can all be read at 200% in a small window', async ({
  launch,
}) => {
  const damaged = ['highscores', 'progress', 'runs', 'draft', 'players'].map((name) => [`${name}.json`, '{']);
  const app = await launch({
    saved: { ...Object.fromEntries(damaged), 'settings.json': { version: 1, textSize: 200 } },
  });
  await app.resize(500, 500);
  await expect
    .poll(() => noticesOf(app.page))
    .toEqual([expect.stringMatching(/^Several files could not be read/)]);
  const alert = app.page.getByRole('alert');
  await alert.press('End');
  await expect
    .poll(() => alert.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight))
    .toBeLessThan(2);
  expect((await alert.boundingBox()).height).toBeLessThan(250);
});

test('the pause card shows the run, and promises Continue only once it is kept', async ({ launch }) => {
  const app = await launch();
  const { page } = app;
  await startFrozen(app, 'Balloon Pop');
  await press(page, 'Pause');
  expect(await card(page)).toMatch(/^Paused Mode Classic Score 100 Time 0:00 (?!.*continue)/);
  await press(page, 'Resume');
  await pass(page, 3.2);
  await press(page, 'Pause');
  expect(await card(page)).toMatch(/ Time 0:03 .*you can continue this run later/);

  // Missed balloons take the score below its highest, by which the run ranks.
  await press(page, 'Resume');
  await pass(page, 5);
  const [score] = /Score \d+/.exec(await hud(page));
  await press(page, 'Pause');
  expect(score).not.toBe('Score 100');
  expect(await card(page)).toContain(`${score} Time`);
});

test('a Versus replay says who won', async ({ launch }) => {
  const { page } = await launch({ args: [fixturePath('replays/bubble-shooter-versus-easy-v1.popcade')] });
  await page.getByText(/^Result Left player won 2–[01]$/).waitFor();
  await drop(
    page,
    'run.popcade',
    readFileSync(fixturePath('replays/bubble-shooter-versus-friend-v1.popcade'), 'utf8'),
  );
  await page.getByText(/^Result (Left|Right) player won 2–[01]$/).waitFor();
});

test('the trophy opens the table last scored in, where Endless shows rows, also for an old entry', async ({
  launch,
}) => {
  const run = playBotRun({ game: 'bubble-shooter', seed: 1, choices: { mode: 'endless' } }, 90);
  const endless = {
    game: 'bubble-shooter',
    mode: 'endless',
    level: 1,
    assisted: true,
    date: '2026-04-01T00:00:00.000Z',
  };
  const entries = [
    entry(1, { game: 'bubble-shooter' }),
    entry(2, { ...endless, records: undefined, replay: recordingOf(run) }),
    entry(3, { ...endless, records: { rows: 41 } }),
  ];
  const { page } = await launch({
    args: ['--game', 'bubble-shooter'],
    saved: { 'highscores.json': { version: 2, entries } },
  });
  await page.locator('.welcome').waitFor();
  await press(page, 'Highscores');
  expect(await textOf(page, '.score-table thead')).toMatch(/Result Rows Date/);
  expect(run.state.mode.rowsEntered).toBeGreaterThan(1);
  await expect
    .poll(() => page.locator('td.reach').allTextContents())
    .toEqual(['41', String(run.state.mode.rowsEntered)]);
});

test.for([
  [800, 600],
  [375, 667],
])(
  'in %i × %i, a table of twelve rows leaves every button whole',
  async ([width, height], { launchInBrowser }) => {
    const replay = recordingOf(
      playBotRun({ game: 'bubble-shooter', seed: 1, choices: { mode: 'journey' } }, 1),
    );
    const journey = {
      game: 'bubble-shooter',
      mode: 'journey',
      name: 'Maximiliane Anna',
      score: 123_450,
      stars: 3,
      replay,
    };
    const entries = Array.from({ length: 12 }, (_, index) => entry(index, { ...journey, level: index + 1 }));
    const saved = { 'highscores.json': { version: 2, entries } };
    const { page } = await launchInBrowser({ saved, context: { viewport: { width, height } } });
    await press(page, 'Highscores');
    await button(page, 'Clear…').waitFor();
    expect([await page.locator('.watch button').count(), await page.evaluate(layoutFaults)]).toEqual([
      12,
      [],
    ]);
    expect(await textOf(page, 'figcaption')).toBe('Recent results on level 12');
  },
);

test('a replay that takes long to open shows how far that is', async ({ launch }) => {
  const { page } = await launch();
  await seeHeading(page, 'Popcade');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 20 });
  await drop(page, 'long.popcade', printReplay(playBotRun({ game: 'chain-reaction', seed: 1 }, 600)));
  await page.locator('.loading progress[value]').waitFor();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await page.locator('.viewer .field canvas').waitFor();
  await page.locator('.loading').waitFor({ state: 'detached' });
});
