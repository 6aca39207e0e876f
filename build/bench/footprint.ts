import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { GAMES } from '#shared/catalog';
import { ENGLISH } from '#shared/text/english';
import { ATTENTION_MS } from '../../renderer/actions/attention';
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

interface CpuPair {
  of: number;
  to: number;
}

/** The percentages of a core that two apps use in the same seconds, because the machine's speed drifts. */
async function restingCpu(app: PlainApp, baseline: PlainApp): Promise<CpuPair> {
  await sleep(SETTLE_MS);
  const pairs = await repeat(5, () =>
    Promise.all([cpuOf(app.pid, SAMPLE_SECONDS), cpuOf(baseline.pid, SAMPLE_SECONDS)]),
  );
  return { of: median(pairs.map(([of]) => of)), to: median(pairs.map(([, to]) => to)) };
}

async function startPlaying(page: Page, title: string): Promise<void> {
  await press(page, `Play ${title}`);
  await press(page, 'Play');
  if (title === 'Chain Reaction') await press(page, 'Play');
  await page.locator('.playing .field canvas').waitFor();
}

async function restingRows(app: PlainApp, listening: PlainApp): Promise<Row[]> {
  const { page } = app;
  const rows: Row[] = [];
  const describe = ({ of, to }: CpuPair): string => `${of.toFixed(2)} to ${to.toFixed(2)}% of a core`;
  async function measure(place: string): Promise<void> {
    const cpu = await restingCpu(app, listening);
    rows.push([`CPU at rest: ${place}`, describe(cpu), '≤ 0.3 points more', cpu.of <= cpu.to + 0.3]);
  }
  await startPlaying(page, 'Bubble Shooter');
  await page.mouse.click(250, 200);
  await press(page, 'Pause');
  await measure('paused');
  await press(page, 'Lobby');
  const withMusic = await restingCpu(app, listening);
  rows.push(['CPU in the lobby, while its music plays', describe(withMusic), '']);
  // The lobby rests only when its music has given up waiting for input, and each press starts that wait again.
  await sleep(ATTENTION_MS);
  await measure('lobby');
  await press(page, 'Highscores');
  await sleep(ATTENTION_MS);
  await measure('highscores');
  await press(page, 'Close');
  await startPlaying(page, 'Balloon Pop');
  // For as long as Playwright is connected, a page believes that it is in front.
  await page.context().browser()?.close();
  await xdotool('getactivewindow', 'windowminimize');
  await measure('minimised');
  return rows;
}

/** The rows of the processor's use at rest, each after some play, to an empty window that listens for gamepads. */
export function idleCpu(baselines: Baselines): Promise<Row[]> {
  return withPlainApp(baselines.emptyWindow, async (listening) => {
    await listening.page.evaluate(() => addEventListener('gamepadconnected', () => undefined));
    return withPlainApp({}, (app) => restingRows(app, listening));
  });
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
  for (const title of GAMES.map((game) => ENGLISH.t(game.title))) {
    const inPlay = async (app: PlainApp): Promise<number> => {
      await startPlaying(app.page, title);
      return settledMemory(app);
    };
    const megabytes = median(await repeat(3, () => withPlainApp({}, inPlay)));
    rows.push([`Memory in play: ${title}`, describe(megabytes), '≤ 1.35', megabytes / empty <= 1.35]);
  }
  return rows;
}
