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

/** The row of the start. The two apps take turns, each on a data folder that it has used before. */
export async function startUp(baselines: Baselines): Promise<Row[]> {
  const arcade = { userDataDir: scratchFolder() };
  const baseline = { ...baselines.emptyWindow, userDataDir: scratchFolder() };
  const [, ...pairs] = await repeat(STARTS + 1, async () => ({
    lobby: await withPlainApp(arcade, startMs),
    empty: await withPlainApp(baseline, startMs),
  }));
  const lobby = median(pairs.map((pair) => pair.lobby));
  const empty = median(pairs.map((pair) => pair.empty));
  const result = `${(lobby / empty).toFixed(2)} (${lobby.toFixed(0)} to ${empty.toFixed(0)} ms)`;
  return [['From launch to the lobby', result, '≤ 1.7', lobby / empty <= 1.7]];
}
