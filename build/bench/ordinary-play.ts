import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { modeOf } from '#shared/catalog';
import { needsLineUp } from '#shared/engine/game';
import { toSeconds } from '#shared/engine/time';
import { movesOf, playBotRun } from '../drive/bot-runs';
import { button, makeMove, press, waitForCanvas } from '../drive/playing';
import { resizeWindow, withApp, type Driven } from '../drive/scratch';
import type { Baselines } from './baselines';
import { gapRow, measureFrames, type Frames } from './frames';
import { ORDINARY_PLAY, type Stretch } from './moments';
import { cpuOf } from './processes';
import { FULL_HD, nameOf } from './screens';
import { median, repeat, type Row } from './statistics';

const REPEATS = 3;

/** What some seconds of drawing cost. `cpu` is the percentage of one core. */
interface Cost {
  cpu: number;
  frames: Frames;
}

async function measureCost({ electron, page }: Driven, seconds: number): Promise<Cost> {
  const [cpu, frames] = await Promise.all([
    cpuOf(electron.process().pid ?? NaN, seconds),
    measureFrames(page, seconds),
  ]);
  return { cpu, frames };
}

/** Presses Play, and gives the time at which the page saw the click. The driver hears of it much later. */
async function start(page: Page): Promise<number> {
  const click = await page.evaluateHandle(() => {
    const seen = { time: NaN };
    addEventListener('click', () => (seen.time = Date.now()), { once: true });
    return seen;
  });
  await press(page, 'Play');
  return click.evaluate(({ time }) => time);
}

/** Makes a bot's moves with the pointer, each at its time from the start. */
async function playAlong(page: Page, stretch: Stretch, startMs: number): Promise<void> {
  for (const { tick, input } of movesOf(playBotRun(stretch, stretch.from + stretch.seconds))) {
    await sleep(Math.max(0, startMs + 1000 * toSeconds(tick) - Date.now()));
    await makeMove(page, input, stretch.choices?.mode);
  }
}

/** Plays a stretch as a player does: with the HUD, the sound and the autosaves. */
function measurePlay(stretch: Stretch): Promise<Cost> {
  const { game, seed, choices = {} } = stretch;
  const args = Object.entries({ game, seed, mode: choices.mode, level: choices.level }).flatMap(
    ([name, value]) => (value === undefined ? [] : `--${name}=${value}`),
  );
  return withApp({ args }, async (app) => {
    const { page } = app;
    await button(page, 'Play').waitFor();
    await resizeWindow(app, FULL_HD);
    // A line-up has no field behind it.
    if (!needsLineUp(modeOf({ game, mode: choices.mode }))) await waitForCanvas(page);
    const startMs = await start(page);
    const [cost] = await Promise.all([
      sleep(1000 * stretch.from).then(() => measureCost(app, stretch.seconds)),
      playAlong(page, stretch, startMs),
    ]);
    if ((await page.locator('.playing').count()) === 0) throw new Error(`${stretch.name} ended too soon.`);
    return cost;
  });
}

/** The rows of the processor's time and of uneven frames, in ordinary play in full screen. */
export async function ordinaryPlay(baselines: Baselines): Promise<Row[]> {
  const rows: Row[] = [];
  const frames: Frames[][] = [];
  for (const stretch of ORDINARY_PLAY) {
    const pairs = await repeat(REPEATS, async () => ({
      played: await measurePlay(stretch),
      empty: await withApp(baselines.emptyCanvas, async (app) => {
        await resizeWindow(app, FULL_HD);
        await app.page.locator('canvas').waitFor();
        await sleep(1000 * stretch.from);
        return measureCost(app, stretch.seconds / 2);
      }),
    }));
    const of = median(pairs.map(({ played }) => played.cpu));
    const to = median(pairs.map(({ empty }) => empty.cpu));
    const result = `${(of / to).toFixed(2)} (${of.toFixed(0)} to ${to.toFixed(0)}% of a core)`;
    rows.push([`Processor time in play at ${nameOf(FULL_HD)}: ${stretch.name}`, result, '≤ 2', of / to <= 2]);
    frames.push(pairs.map(({ played }) => played.frames));
  }
  return [...rows, gapRow('99th-percentile gap between frames, in that play', frames)];
}
