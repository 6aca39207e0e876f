import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { electronArguments, requireElectron, type ElectronOptions } from '../drive/electron-app';
import { scratchFolder } from '../drive/scratch';

/** The debugger comes only once the start is over, so that it slows no app's. */
const UNWATCHED_MS = 3000;

/** An app that was started as a player starts it. */
export interface PlainApp {
  page: Page;
  pid: number;
  /** In milliseconds since 1970. */
  spawnedAt: number;
}

/** Uses an app without Playwright's launcher, which holds up the start and cannot be disconnected. */
export async function withPlainApp<T>(
  options: Partial<ElectronOptions>,
  use: (app: PlainApp) => Promise<T>,
): Promise<T> {
  const program = await requireElectron();
  const args = [
    '--remote-debugging-port=0',
    ...electronArguments({ userDataDir: scratchFolder(), ...options }),
  ];
  const spawnedAt = Date.now();
  const child = spawn(program, args, {
    env: { ...process.env, ...options.env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const ended = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (data: Buffer) => (output += data.toString()));
  try {
    await sleep(UNWATCHED_MS);
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output)?.[0] ?? '', { noDefaults: true });
    const page = browser.contexts()[0]?.pages()[0];
    if (!page || child.pid === undefined) throw new Error(`The app opened no window.\n${output}`);
    return await use({ page, pid: child.pid, spawnedAt });
  } finally {
    child.kill();
    await ended;
  }
}
