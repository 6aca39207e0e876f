import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { newSetup } from '#shared/catalog';
import { MEGABYTE } from '#shared/files/size-limit';
import type { Bridge } from '#shared/host/host';
import type { Entry } from '#shared/saved/entries';
import { FIRST_PLAYER } from '#shared/saved/players';
import type { KeptRun } from '#shared/saved/runs';
import { button, press } from '../drive/playing';
import { scratchFolder, withApp } from '../drive/scratch';
import { filesOf, fullHousehold } from './full-household';
import { withPlainApp } from './plain-app';
import { compareStarts } from './start-up';
import { median, repeat, type Row } from './statistics';

declare const popcadeHost: Bridge;

const SAVES = 25;
const ROUNDS = 3;
const BETWEEN_SAVES_MS = 400;
const PLAY_SECONDS = 60;
const SET_BYTES = 771_000;

/** Milliseconds from the page's call until a result is on the disk. */
async function saveMs(page: Page, entry: Entry): Promise<number> {
  await sleep(BETWEEN_SAVES_MS);
  return page.evaluate(
    async (result) => {
      const start = performance.now();
      await popcadeHost.save({ entries: [result], endedRuns: [{ id: result.id, changed: 1 }] });
      return performance.now() - start;
    },
    { ...entry, id: crypto.randomUUID() },
  );
}

/** The rows of what ten players with full tables cost. */
export async function fullTables(): Promise<Row[]> {
  const rows = fullHousehold();
  const files = filesOf(rows);
  const saveIn = (userDataDir: string): Promise<number[]> =>
    withPlainApp({ userDataDir }, async ({ page }) => {
      const times = [];
      for (const entry of rows.entries.slice(0, SAVES)) times.push(await saveMs(page, entry));
      return times;
    });
  const pairs = await repeat(ROUNDS, async () => ({
    full: await saveIn(scratchFolder(files)),
    empty: await saveIn(scratchFolder()),
  }));
  const saves = {
    of: median(pairs.flatMap(({ full }) => full)),
    to: median(pairs.flatMap(({ empty }) => empty)),
  };
  const starts = await compareStarts({ userDataDir: scratchFolder(files) }, { userDataDir: scratchFolder() });
  const row = (measure: string, { of, to }: typeof saves, digits: number): Row => [
    `${measure} with ten players and full tables, to an empty folder`,
    `${(of / to).toFixed(2)} (${of.toFixed(digits)} to ${to.toFixed(digits)} ms)`,
    '≤ 1.2',
    of / to <= 1.2,
  ];
  const megabytes = (files['highscores.json']?.length ?? NaN) / MEGABYTE;
  return [
    row('The start', starts, 0),
    row('A save', saves, 1),
    ['Those tables', `${rows.entries.length} entries in ${megabytes.toFixed(1)} MB`, ''],
  ];
}

/** The bytes that a process has sent to disks, in whole blocks. */
function bytesWritten(pid: number | undefined): number {
  return Number(/^write_bytes: (\d+)/m.exec(readFileSync(`/proc/${String(pid)}/io`, 'utf8'))?.[1]);
}

/** The row of what playing a large set of one's own, which is a kept run, writes. Linux only. */
export async function autosaves(): Promise<Row[]> {
  const level = `${'0 1 2 3 4 5 6 7 0 1 2 3 4 5 6 7\n 0 1 2 3 4 5 6 7 0 1 2 3 4 5 6\n'.repeat(3)}#${'-'.repeat(600)}\n\n`;
  const setup = newSetup('bubble-shooter', 1, { maps: level.repeat(SET_BYTES / level.length) });
  const recording = { setup, ticks: 1, inputs: '' };
  const kept: KeptRun = {
    id: 'kept',
    player: FIRST_PLAYER.id,
    purpose: { kind: 'practice' },
    recording,
    changed: 0,
  };
  const bytes = await withApp(
    { userDataDir: scratchFolder(filesOf({ runs: [kept] })) },
    async ({ electron, page }) => {
      await page.getByRole('button', { name: /^Continue/ }).click();
      await press(page, 'Resume');
      const before = bytesWritten(electron.process().pid);
      for (let second = 0; second < PLAY_SECONDS; second++) {
        await page.mouse.move(300 + 20 * (second % 10), 200);
        await sleep(1000);
      }
      await button(page, 'Pause').waitFor();
      return bytesWritten(electron.process().pid) - before;
    },
  );
  const perHour = (bytes * 3600) / PLAY_SECONDS / MEGABYTE;
  return [
    ['Written in play, with a kept set of 771 kB', `${perHour.toFixed(1)} MB an hour`, '< 20', perHour < 20],
  ];
}
