import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { modeOf } from '#shared/catalog';
import { toTicks } from '#shared/engine/time';
import { printReplay } from '#shared/saved/replay-file';
import { playBotRun, type BotRun } from '../drive/bot-runs';
import { resizeWindow, scratchFolder, withApp } from '../drive/scratch';
import type { Baselines } from './baselines';
import { measureFrames, type Frames } from './frames';
import { median, repeat, type Row } from './statistics';

const REPEATS = 5;
const RUN_SECONDS = 30;
const BASELINE_SECONDS = 2;

/** Forty bubbles that hang from one group of three, which the bot's first shot joins. */
const FORTY_ON_A_STEM = `
1 2 3 4 - - - 0 0 - - - 4 3 2 1
 2 3 4 - - - - 0 - - - - 4 3 2
- - - - 5 6 7 S - - - - - - - -
${' - 1 2 3 4 5 6 - - - - - - - -\n- 5 6 7 1 2 3 - - - - - - - - -\n'.repeat(3)}`;

/** A stretch of a recorded run, in seconds. */
export interface Stretch extends BotRun {
  name: string;
  from: number;
  seconds: number;
}

/** The busiest moments of each game. */
export const BUSY_MOMENTS: Stretch[] = [
  {
    name: 'Balloon Pop at speed 12',
    game: 'balloon-pop',
    seed: 2,
    choices: { level: 12 },
    from: 1,
    seconds: 4,
  },
  {
    name: 'Chain Reaction, 30 to 35 explosions',
    game: 'chain-reaction',
    seed: 15,
    choices: { level: 12 },
    from: 6.6,
    seconds: 0.9,
  },
  {
    name: 'Bubble Shooter dropping 40',
    game: 'bubble-shooter',
    seed: 5,
    choices: { maps: FORTY_ON_A_STEM },
    from: 1.3,
    seconds: 1,
  },
  { name: 'Versus', game: 'bubble-shooter', seed: 7, choices: { mode: 'versus-hard' }, from: 1, seconds: 4 },
];

async function seek(page: Page, share: number): Promise<void> {
  const scrubber = page.getByRole('slider', { name: 'Position' });
  await scrubber.fill(String(Math.floor(share * Number(await scrubber.getAttribute('max')))));
}

/** Plays a stretch several times in the replay viewer, with the field at its full size. */
export async function measureStretch(stretch: Stretch, repeats: number): Promise<Frames[]> {
  const run = playBotRun(stretch, stretch.from + stretch.seconds + 2);
  const file = join(scratchFolder({ 'run.popcade': printReplay(run) }), 'run.popcade');
  const { width, height } = modeOf(run.setup).field;
  return withApp({ args: [file] }, async (app) => {
    const { page } = app;
    await page.locator('.viewer canvas').waitFor();
    await page.waitForFunction((fieldWidth) => innerWidth === fieldWidth, width);
    const barHeight = await page.locator('.viewer-bar').evaluate((bar) => bar.getBoundingClientRect().height);
    await resizeWindow(app, { width, height: height + Math.ceil(barHeight) });
    // The first showing warms the code up, as the minutes before such a moment do.
    await page.getByRole('button', { name: 'Play', exact: true }).waitFor({ timeout: 2000 * RUN_SECONDS });
    return repeat(repeats, async () => {
      await seek(page, toTicks(stretch.from) / run.tick);
      return measureFrames(page, stretch.seconds);
    });
  });
}

/** The rows of frame rate, script time and draw calls. */
export async function busyMoments(baselines: Baselines): Promise<Row[]> {
  const rows: Row[] = [];
  const all: Frames[][] = [];
  for (const moment of BUSY_MOMENTS) {
    const empty = await withApp(baselines.canvas(), async (app) => {
      await app.page.locator('canvas').waitFor();
      await resizeWindow(app, modeOf({ game: moment.game, mode: moment.choices?.mode }).field);
      return median(await repeat(3, async () => (await measureFrames(app.page, BASELINE_SECONDS)).perSecond));
    });
    const frames = await measureStretch(moment, REPEATS);
    const rate = median(frames.map(({ perSecond }) => perSecond));
    all.push(frames);
    const result = `${(rate / empty).toFixed(2)} (${rate.toFixed(1)} to ${empty.toFixed(1)} fps)`;
    rows.push([`Frame rate: ${moment.name}`, result, '≥ 0.75', rate / empty >= 0.75]);
  }
  const scripts = all.map((frames) => median(frames.map(({ scriptMs }) => scriptMs)));
  const drawCalls = Math.max(...all.flat().map((frames) => frames.drawCalls));
  return [
    ...rows,
    [
      'Script time a frame, at those four',
      `${scripts.map((ms) => ms.toFixed(2)).join(', ')} ms`,
      '≤ 1 ms',
      Math.max(...scripts) <= 1,
    ],
    ['Draw calls a frame, at most', String(drawCalls), '≤ 6', drawCalls <= 6],
  ];
}
