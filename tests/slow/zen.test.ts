// An hour of Zen in the real app, with the clock of its frames stopped.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { test } from '../support/e2e';
import type { ElectronApp } from '../support/electron-app';
import { waitForCanvas } from '../support/playing';

/** Runs in the page: from now on a frame comes only when {@link playBusily} calls for it. */
function stopFrames() {
  const frames = (window.stoppedFrames = { time: 0, lastId: 0, due: new Map() });
  window.requestAnimationFrame = (callback) => (frames.due.set(++frames.lastId, callback), frames.lastId);
  window.cancelAnimationFrame = (id) => frames.due.delete(id);
}

/** Runs in the page, at ten frames a second: two fingers drag in each, and a key is pressed in every third. */
async function playBusily(minutes: number) {
  const frames = window.stoppedFrames;
  for (let frame = 0; frame < minutes * 600; frame++) {
    for (const pointerId of [2, 3]) {
      const [clientX, clientY] = [Math.random() * innerWidth, Math.random() * innerHeight];
      const finger = { pointerId, pointerType: 'touch', button: -1, buttons: 1, clientX, clientY };
      document.querySelector('.arena').dispatchEvent(new PointerEvent('pointermove', finger));
    }
    for (const type of frame % 3 === 0 ? ['keydown', 'keyup'] : [])
      dispatchEvent(new KeyboardEvent(type, { code: 'KeyJ', key: 'j' }));
    const due = [...frames.due.values()];
    frames.due.clear();
    frames.time += 100;
    for (const callback of due) callback(frames.time);
    if (frame % 50 === 0) await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Plays for some minutes, pauses, and measures. */
async function stockAfter({ page, userDataDir, household }: ElectronApp, minutes: number) {
  const keptAt = async () => (await household()).runs[0]?.changed;
  const before = await keptAt();
  await page.evaluate(playBusily, minutes);
  await page.getByRole('button', { name: 'Pause' }).dispatchEvent('click');
  await expect.poll(keptAt).not.toBe(before);
  await expect.poll(() => page.getByRole('status').textContent()).toBe('');
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize: heap } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  const files = readdirSync(userDataDir).filter((name) => /\.jsonl?$/.test(name));
  const onDisk = files.reduce((sum, name) => sum + statSync(join(userDataDir, name)).size, 0);
  const { runs, entries } = await household();
  await page.getByRole('button', { name: 'Resume' }).dispatchEvent('click');
  return { heap, nodes, listeners, onDisk, runs: runs.length, entries: entries.length };
}

test('an hour of busy play leaves the heap, the page and the saved data as ten minutes do', async ({
  launch,
}) => {
  const app = await launch({
    args: ['--renderer', 'canvas'],
    saved: {
      // Sound runs on the real clock, and an hour of it would pile up in these few minutes.
      'settings.json': { version: 1, muted: true },
      'window.json': { version: 1, size: { width: 500, height: 500 } },
    },
  });
  const { page } = app;
  await page.locator('.lobby').waitFor();
  await page.locator('.game-card').first().getByRole('button', { name: 'Zen' }).click();
  await waitForCanvas(page);
  await page.evaluate(stopFrames);
  const [early, late] = [await stockAfter(app, 10), await stockAfter(app, 50)];
  console.table({ early, late });
  expect(late.heap).toBeLessThan(1.05 * early.heap);
  expect(late.onDisk).toBeLessThan(early.onDisk + 2000);
  expect(late).toMatchObject({ nodes: early.nodes, listeners: early.listeners, runs: 1, entries: 0 });
});
