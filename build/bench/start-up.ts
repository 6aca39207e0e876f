import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { electronArguments, requireElectron, type ElectronOptions } from '../drive/electron-app';
import { scratchFolder } from '../drive/scratch';
import type { Baselines } from './baselines';
import { median, repeat, type Row } from './statistics';

const STARTS = 7;

/** The debugger comes only once the start is over, so that it slows neither app. */
const UNWATCHED_MS = 3000;

/** Milliseconds from spawning an app to its first content on the screen: in the arcade, the whole lobby. */
async function timeStart(options: Partial<ElectronOptions> & { userDataDir: string }): Promise<number> {
  const program = await requireElectron();
  const args = ['--remote-debugging-port=0', ...electronArguments(options)];
  const spawnedAt = Date.now();
  const child = spawn(program, args, {
    env: { ...process.env, ...options.env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let output = '';
  child.stderr.on('data', (data: Buffer) => (output += data.toString()));
  try {
    await sleep(UNWATCHED_MS);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output)?.[0] ?? '', { noDefaults: true });
    const paintedAt = await browser
      .contexts()[0]
      ?.pages()[0]
      ?.evaluate(() => {
        return (
          performance.timeOrigin +
          (performance.getEntriesByName('first-contentful-paint')[0]?.startTime ?? NaN)
        );
      });
    await browser.close();
    return (paintedAt ?? NaN) - spawnedAt;
  } finally {
    child.kill();
    await once(child, 'exit');
  }
}

/** The row of the start. The two apps take turns, each on a data folder that it has used before. */
export async function startUp(baselines: Baselines): Promise<Row[]> {
  const arcade = { userDataDir: scratchFolder() };
  const baseline = { ...baselines.emptyWindow, userDataDir: scratchFolder() };
  const [, ...pairs] = await repeat(STARTS + 1, async () => ({
    lobby: await timeStart(arcade),
    empty: await timeStart(baseline),
  }));
  const lobby = median(pairs.map((pair) => pair.lobby));
  const empty = median(pairs.map((pair) => pair.empty));
  const result = `${(lobby / empty).toFixed(2)} (${lobby.toFixed(0)} to ${empty.toFixed(0)} ms)`;
  return [['From launch to the lobby', result, '≤ 1.7', lobby / empty <= 1.7]];
}
