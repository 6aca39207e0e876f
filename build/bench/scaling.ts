import { Playback } from '#shared/engine/playback';
import { recordingOf } from '#shared/engine/run';
import { toSeconds } from '#shared/engine/time';
import { playBotRun } from '../drive/bot-runs';
import { withApp } from '../drive/scratch';
import type { Baselines } from './baselines';
import { BUSY_MOMENTS } from './moments';
import { measureFrames } from './frames';
import { median, repeat, type Row } from './statistics';

const PARTICLE_COUNTS = [1000, 10_000, 100_000];
const RUN_SECONDS = 30;
const REPLAYS = 21;

/** The row of the rules' speed without a window, on the runs of the busiest moments. */
export function rulesAlone(): Row[] {
  const speeds = [];
  for (const moment of BUSY_MOMENTS) {
    const run = playBotRun(moment, RUN_SECONDS);
    const recording = recordingOf(run);
    const times = Array.from({ length: REPLAYS }, () => {
      const start = performance.now();
      new Playback(run.rules, recording).seek(run.tick);
      return performance.now() - start;
    });
    speeds.push(Math.round((toSeconds(run.tick) * 1000) / median(times)));
  }
  return [
    [
      'The rules alone in Node, on the runs of those moments',
      `${speeds.join(', ')} × real time`,
      '≥ 1000',
      Math.min(...speeds) >= 1000,
    ],
  ];
}

/** The rows of the particle system's cost. */
export async function particleCost(baselines: Baselines): Promise<Row[]> {
  const rows: Row[] = [];
  let costBefore = Infinity;
  for (const count of PARTICLE_COUNTS) {
    const frames = await withApp(baselines.particles(count), async ({ page }) => {
      await page.locator('canvas').waitFor();
      // The first frames allocate the buffers.
      await measureFrames(page, 3);
      return repeat(3, () => measureFrames(page, 2));
    });
    const scriptMs = median(frames.map((each) => each.scriptMs));
    const frameMs = 1000 / median(frames.map((each) => each.perSecond));
    const result = `${scriptMs.toFixed(2)} ms of script in a frame of ${frameMs.toFixed(0)} ms`;
    rows.push([
      `${count.toLocaleString('en')} particles`,
      result,
      'at most linear',
      frameMs / count <= costBefore,
    ]);
    costBefore = frameMs / count;
  }
  return rows;
}
