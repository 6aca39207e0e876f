import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { tuneOf } from '#shared/games/balloon-pop/modes/zen/tunes';
import { readReplay } from '#shared/saved/replay-file';
import { describeResult } from '../../renderer/ui/parts/describe';
import { clock } from '../../renderer/widgets/format';
import { test } from '../support/e2e';
import { tempFolder } from '../support/folders';
import {
  beforeLastMove,
  continueFrozen,
  drop,
  expectEntries,
  freeze,
  heading,
  hud,
  makeMove,
  pass,
  passToCard,
  press,
  startFrozen,
  textOf,
  waitForCanvas,
} from '../support/playing';
import { REPLAY_FIXTURES } from '../support/replay-fixtures';
import { text as english } from '../support/text';

async function expectFixturesToPlayAsRecorded({ page }) {
  await heading(page, 'Popcade').waitFor();
  for (const { file, path, outcome } of REPLAY_FIXTURES) {
    const { setup, ticks } = readReplay({ bytes: readFileSync(path) }).recording;
    await drop(page, file, readFileSync(path, 'utf8'));
    const result = await textOf(page, '.viewer-bar strong');
    if (/^(versus|rivals)/.test(setup.mode)) {
      // A match shows no score, but one that had drifted would not end on its last tick.
      expect(result, file).toMatch(outcome.won ? /^Left player won 2–/ : /^(?!Left).* won 2–/);
      expect(await textOf(page, '.position'), file).toContain(english.t(clock(ticks)));
    } else if (setup.mode === 'zen') {
      // It has no result, but says how far it got.
      const title = setup.game === 'balloon-pop' ? tuneOf(outcome.level).title : 'mode.zen';
      expect(result, file).toBe(english.t(title));
    } else {
      expect(result, file).toBe(describeResult(english, { ...setup, ...outcome }));
    }
    await press(page, 'Back');
  }
}

test('the recorded replays give the results of Node in Electron', async ({ launch }) => {
  await expectFixturesToPlayAsRecorded(await launch());
});

test('the recorded replays give the results of Node in Chromium', async ({ launchInBrowser }) => {
  await expectFixturesToPlayAsRecorded(await launchInBrowser());
});

test('the viewer pauses, changes speed and seeks both ways, and its run stays off the highscores', async ({
  launch,
}) => {
  const { path, outcome } = REPLAY_FIXTURES.find(({ file }) => file.startsWith('balloon-pop'));
  const app = await launch({ args: [path] });
  const { page } = app;
  await waitForCanvas(page);
  await press(page, 'Pause');
  await freeze(page);
  const time = async () => Number(/Time (\S+)/.exec(await hud(page))[1]);
  const scrubber = page.getByRole('slider', { name: 'Position' });

  await scrubber.fill('200');
  await pass(page, 0.1);
  expect(await time()).toBeCloseTo(outcome.ticks / 120, 1);
  await scrubber.fill('0');
  await pass(page, 0.5);
  expect(await time()).toBe(0);
  await press(page, '8×');
  await press(page, 'Play');
  await pass(page, 1);
  expect(await time()).toBeCloseTo(8, 0);

  await press(page, 'Try this one');
  await press(page, 'Play');
  await pass(page, 0.5);
  expect(await hud(page)).toContain('Practice');
  await app.quit();
  const { seed } = readReplay({ bytes: readFileSync(path) }).recording.setup;
  expect((await app.household()).runs).toMatchObject([{ recording: { setup: { seed } } }]);
  expect((await app.household()).entries).toEqual([]);
});

test('a finished run is watched from its card and its highscore, saved, and opened again', async ({
  launch,
}) => {
  const { run, move, saved } = beforeLastMove({ game: 'bubble-shooter', seed: 17 });
  const result = describeResult(english, { ...run.setup, ...run.rules.outcome(run.state) });
  const app = await launch({ saved });
  const { page } = app;
  await continueFrozen(page);
  await makeMove(page, move);
  await passToCard(page, 'You win!');
  await page.clock.resume();

  await press(page, 'Watch');
  expect(await textOf(page, '.viewer-bar strong')).toBe(result);
  await app.chooseInDialogs(join(tempFolder(), 'won.popcade'));
  await press(page, 'Save');
  await page.getByText('Saved won.popcade.').waitFor();
  await press(page, 'Back');
  await app.menu('Highscores');
  await press(page, `Watch Player, ${result}`);
  await press(page, 'Back');
  await heading(page, 'Highscores').waitFor();

  await app.menu('Open…');
  expect(await textOf(page, '.viewer-bar strong')).toBe(result);
  await expectEntries(app, [{ cleared: 3 }]);
});

test('a damaged replay and one from a newer version get a message', async ({ launch }) => {
  const { page } = await launch();
  const text = readFileSync(REPLAY_FIXTURES[0].path, 'utf8');
  await heading(page, 'Popcade').waitFor();
  await drop(page, 'cut.popcade', text.slice(0, 300));
  await page.getByText('cut.popcade is damaged, or is not a Popcade replay.').waitFor();
  await drop(page, 'new.popcade', text.replace('"version":1', '"version":3'));
  await page.getByText('new.popcade was made by a newer version of Popcade.').waitFor();
  expect(await page.locator('.lobby').count()).toBe(1);
});

test('a run continues, paused, where a quit left it; starting afresh counts it once', async ({ launch }) => {
  const { saved } = beforeLastMove({ game: 'bubble-shooter', seed: 17 });
  const first = await launch({ saved });
  await continueFrozen(first.page);
  await makeMove(first.page, { type: 'fire', player: 0, angle: 840 });
  await pass(first.page, 0.3);
  const before = await hud(first.page);

  const app = await first.restart();
  const { page } = app;
  const [{ recording }] = (await app.household()).runs;
  expect(recording.ticks).toBeGreaterThan(JSON.parse(saved['runs.json']).runs[0].recording.ticks);
  await page.getByRole('button', { name: 'Continue' }).click();
  await heading(page, 'Paused').waitFor();
  expect(await hud(page)).toBe(before);

  await press(page, 'Restart');
  await expectEntries(app, [{ id: 'kept', cleared: 2, ticks: expect.any(Number) }]);
  await app.menu('Restart');
  await app.quit();
  expect((await app.household()).entries).toHaveLength(1);
});

test('a crash loses at most two seconds of a run', async ({ launch }) => {
  const app = await launch();
  await startFrozen(app, 'Balloon Pop');
  await pass(app.page, 7);
  await expect.poll(async () => (await app.household()).runs[0]?.recording.ticks).toBeGreaterThan(5 * 120);
});
