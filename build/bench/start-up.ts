import type { ElectronOptions } from '../drive/electron-app';
import { scratchFolder } from '../drive/scratch';
import type { Baselines } from './baselines';
import { withPlainApp, type PlainApp } from './plain-app';
import { median, repeat, type Row } from './statistics';

const STARTS = 7;

/** Milliseconds from spawning an app to its first content on the screen: in the arcade, the whole lobby. */
async function startMs({ page, spawnedAt }: PlainApp): Promise<number> {
  const paintedAt = await page.evaluate(
    () =>
      performance.timeOrigin + (performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN),
  );
  return paintedAt - spawnedAt;
}

/** The median starts of two apps, in milliseconds. They take turns, each on a data folder that it has used before. */
export async function compareStarts(
  measured: Partial<ElectronOptions>,
  baseline: Partial<ElectronOptions>,
): Promise<{ of: number; to: number }> {
  const [, ...pairs] = await repeat(STARTS + 1, async () => ({
    of: await withPlainApp(measured, startMs),
    to: await withPlainApp(baseline, startMs),
  }));
  return { of: median(pairs.map(({ of }) => of)), to: median(pairs.map(({ to }) => to)) };
}

/** The row of the start. */
export async function startUp({ emptyWindow }: Baselines): Promise<Row[]> {
  const { of, to } = await compareStarts(
    { userDataDir: scratchFolder() },
    { ...emptyWindow, userDataDir: scratchFolder() },
  );
  const result = `${(of / to).toFixed(2)} (${of.toFixed(0)} to ${to.toFixed(0)} ms)`;
  return [['From launch to the lobby', result, '≤ 1.4', of / to <= 1.4]];
}
