import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { GAMES } from '#shared/catalog';
import { createTranslator } from '#shared/text/translator';
import { xdotool } from '../drive/display';
import { press } from '../drive/playing';
import type { Baselines } from './baselines';
import { withPlainApp, type PlainApp } from './plain-app';
import { cpuOf, memoryOf } from './processes';
import { median, repeat, type Row } from './statistics';

/** Long enough for the sound to fall asleep. */
const SETTLE_MS = 5000;
const PLAY_MS = 6000;
const SAMPLE_SECONDS = 2;

async function restingCpu({ pid }: PlainApp): Promise<number> {
  await sleep(SETTLE_MS);
  return median(await repeat(5, () => cpuOf(pid, SAMPLE_SECONDS)));
}

async function startPlaying(page: Page, title: string): Promise<void> {
  await press(page, title);
  await press(page, 'Play');
  if (title === 'Chain Reaction') await press(page, 'Play');
  await page.locator('.playing canvas').waitFor();
}

/** The rows of the processor's use at rest, each after some play. */
export async function idleCpu(baselines: Baselines): Promise<Row[]> {
  const shares = await withPlainApp({}, async (app) => {
    const { page } = app;
    await startPlaying(page, 'Bubble Shooter');
    await page.mouse.click(250, 200);
    await press(page, 'Pause');
    const paused = await restingCpu(app);
    await press(page, 'Lobby');
    const lobby = await restingCpu(app);
    await press(page, 'Highscores');
    const highscores = await restingCpu(app);
    await press(page, 'Close');
    await startPlaying(page, 'Balloon Pop');
    // For as long as Playwright is connected, a page believes that it is in front.
    await page.context().browser()?.close();
    await xdotool('getactivewindow', 'windowminimize');
    return [lobby, paused, highscores, await restingCpu(app)];
  });
  const listening = await withPlainApp(baselines.emptyWindow, async (app) => {
    await app.page.evaluate(() => addEventListener('gamepadconnected', () => undefined));
    return restingCpu(app);
  });
  const result = `${shares.map((each) => each.toFixed(1)).join(', ')} to ${listening.toFixed(1)}% of a core`;
  return [
    [
      'CPU at rest: lobby, pause, highscores and minimised, to an empty window that listens for gamepads',
      result,
      '≤ 0.3 points more',
      Math.max(...shares) <= listening + 0.3,
    ],
  ];
}

async function settledMemory({ page, pid }: PlainApp): Promise<number> {
  await page.waitForTimeout(PLAY_MS / 2);
  await page.mouse.click(250, 200);
  await page.waitForTimeout(PLAY_MS / 2);
  return memoryOf(pid);
}

/** The rows of memory in play. */
export async function memory(baselines: Baselines): Promise<Row[]> {
  const empty = median(await repeat(3, () => withPlainApp(baselines.emptyWindow, settledMemory)));
  const describe = (megabytes: number): string =>
    `${(megabytes / empty).toFixed(2)} (${megabytes.toFixed(0)} to ${empty.toFixed(0)} MB)`;
  const rows: Row[] = [];
  for (const title of GAMES.map((game) => createTranslator().t(game.title))) {
    const inPlay = async (app: PlainApp): Promise<number> => {
      await startPlaying(app.page, title);
      return settledMemory(app);
    };
    const megabytes = median(await repeat(3, () => withPlainApp({}, inPlay)));
    rows.push([`Memory in play: ${title}`, describe(megabytes), '≤ 1.35', megabytes / empty <= 1.35]);
  }
  return rows;
}
