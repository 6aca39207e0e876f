import { join } from 'node:path';
import type { Page } from 'playwright-core';
import type { Size } from '#shared/engine/geometry';
import { toTicks } from '#shared/engine/time';
import { printReplay } from '#shared/saved/replay-file';
import { playBotRun } from '../drive/bot-runs';
import { waitForCanvas } from '../drive/playing';
import { resizeWindow, scratchFolder, withApp, type Driven } from '../drive/scratch';
import type { Baselines } from './baselines';
import { gapRow, measureFrames, type Frames } from './frames';
import { BUSY_MOMENTS, type Stretch } from './moments';
import { FULL_HD, nameOf, SMALL_WINDOW, ULTRA_HD } from './screens';
import { median, repeat, type Row } from './statistics';

const REPEATS = 5;
const BASELINE_SECONDS = 2;

async function seek(page: Page, share: number): Promise<void> {
  const scrubber = page.getByRole('slider', { name: 'Position' });
  await scrubber.fill(String(Math.floor(share * Number(await scrubber.getAttribute('max')))));
}

/** Leaves this size for the field, above the viewer's bar. The bar grows with the window, so it takes two goes. */
async function makeRoomForField(app: Driven, { width, height }: Size): Promise<void> {
  for (let go = 0; go < 3; go++) {
    const barHeight = await app.page
      .locator('.viewer-bar')
      .evaluate((bar) => bar.getBoundingClientRect().height);
    await resizeWindow(app, { width, height: height + Math.ceil(barHeight) });
  }
  await waitForCanvas(app.page);
}

/** Plays a stretch several times in the replay viewer. */
async function measureStretch(stretch: Stretch, size: Size, args: string[]): Promise<Frames[]> {
  const run = playBotRun(stretch, stretch.from + stretch.seconds + 2);
  const file = join(scratchFolder({ 'run.popcade': printReplay(run) }), 'run.popcade');
  return withApp({ args: [...args, file] }, async (app) => {
    const { page } = app;
    await page.locator('.viewer .field canvas').waitFor();
    await makeRoomForField(app, size);
    // The first showing warms the code up, as the minutes before such a moment do.
    const [, ...showings] = await repeat(REPEATS + 1, async () => {
      await seek(page, toTicks(stretch.from) / run.tick);
      return measureFrames(page, stretch.seconds);
    });
    return showings;
  });
}

function medianRate(frames: Frames[]): number {
  return median(frames.map(({ perSecond }) => perSecond));
}

/** Each busy moment's showings, and its frame rate to an empty canvas's. */
async function measureMoments(
  baselines: Baselines,
  size: Size,
  args: string[] = [],
): Promise<{ name: string; frames: Frames[]; ratio: number; rate: number; empty: number }[]> {
  const empty = await withApp(baselines.emptyCanvas, async (app) => {
    await resizeWindow(app, size);
    await app.page.locator('canvas').waitFor();
    return medianRate(await repeat(3, () => measureFrames(app.page, BASELINE_SECONDS)));
  });
  const moments = [];
  for (const moment of BUSY_MOMENTS) {
    const frames = await measureStretch(moment, size, args);
    const rate = medianRate(frames);
    moments.push({ name: moment.name, frames, ratio: rate / empty, rate, empty });
  }
  return moments;
}

function listRatios(moments: { ratio: number; empty: number }[]): string {
  const ratios = moments.map(({ ratio }) => ratio.toFixed(2)).join(', ');
  return `${ratios} (to ${moments[0]?.empty.toFixed(1) ?? ''} fps)`;
}

/** The rows of the busiest moments in full screen, with the renderer that the app chooses. */
export async function fullScreenFrames(baselines: Baselines): Promise<Row[]> {
  const moments = await measureMoments(baselines, FULL_HD);
  return [
    ...moments.map(({ name, ratio, rate, empty }): Row => [
      `Frame rate at ${nameOf(FULL_HD)}: ${name}`,
      `${ratio.toFixed(2)} (${rate.toFixed(1)} to ${empty.toFixed(1)} fps)`,
      '≥ 0.95',
      ratio >= 0.95,
    ]),
    gapRow(
      '99th-percentile gap between frames, at those moments',
      moments.map(({ frames }) => frames),
    ),
  ];
}

/** The rows of the same moments with WebGL forced. */
export async function webGlFrames(baselines: Baselines): Promise<Row[]> {
  const moments = await measureMoments(baselines, SMALL_WINDOW, ['--renderer', 'webgl']);
  const drawCalls = Math.max(...moments.flatMap(({ frames }) => frames.map((each) => each.drawCalls)));
  const scripts = moments.map(({ frames }) => median(frames.map(({ scriptMs }) => scriptMs)));
  return [
    [
      `Frame rate at ${nameOf(SMALL_WINDOW)} with \`--renderer webgl\`, at those moments`,
      listRatios(moments),
      '≥ 0.9',
      moments.every(({ ratio }) => ratio >= 0.9),
    ],
    ['Its draw calls a frame, at most', String(drawCalls), '≤ 6', drawCalls > 0 && drawCalls <= 6],
    [
      'Its script time a frame',
      `${scripts.map((ms) => ms.toFixed(2)).join(', ')} ms`,
      '≤ 1 ms',
      Math.max(...scripts) <= 1,
    ],
  ];
}

/** The row of the same moments on the largest screen, which has no target. */
export async function ultraHdFrames(baselines: Baselines): Promise<Row[]> {
  const moments = await measureMoments(baselines, ULTRA_HD);
  return [[`Frame rate at ${nameOf(ULTRA_HD)}, at those moments`, listRatios(moments), '']];
}
