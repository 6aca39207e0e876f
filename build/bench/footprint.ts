import { GAMES } from '#shared/catalog';
import { clickMenu } from '../drive/electron-app';
import { press } from '../drive/playing';
import { withApp, type Driven } from '../drive/scratch';
import type { Baselines } from './baselines';
import { cpuOf, memoryOf } from './processes';
import { median, repeat, type Row } from './statistics';

/** Long enough for the sound to fall asleep. */
const SETTLE_MS = 5000;
const PLAY_MS = 6000;
const SAMPLE_SECONDS = 2;

async function restingCpu(app: Driven): Promise<number> {
  await app.page.waitForTimeout(SETTLE_MS);
  return median(await repeat(5, () => cpuOf(app, SAMPLE_SECONDS)));
}

async function playAWhile({ electron, page }: Driven, title: string): Promise<void> {
  await clickMenu(electron, title);
  await press(page, 'Play');
  if (title === 'Chain Reaction') await press(page, 'Play');
  await page.locator('.playing canvas').waitFor();
  await page.mouse.click(250, 200);
}

/** The row of the processor's use at rest. */
export async function idleCpu(): Promise<Row[]> {
  const shares = await withApp({}, async (app) => {
    const { electron, page } = app;
    await playAWhile(app, 'Bubble Shooter');
    await press(page, 'Pause');
    const paused = await restingCpu(app);
    await press(page, 'Lobby');
    const lobby = await restingCpu(app);
    await press(page, 'Highscores');
    const highscores = await restingCpu(app);
    await playAWhile(app, 'Balloon Pop');
    // Playwright would have the page believe that it is still in front.
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setFocusEmulationEnabled', { enabled: false });
    await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.minimize());
    return [lobby, paused, highscores, await restingCpu(app)];
  });
  const result = `${shares.map((share) => share.toFixed(1)).join(', ')}% of a core`;
  return [['CPU at rest: lobby, pause, highscores, minimised', result, '≤ 2%', Math.max(...shares) <= 2]];
}

async function settledMemory(app: Driven, waitMs: number): Promise<number> {
  await app.page.waitForTimeout(waitMs);
  return memoryOf(app);
}

/** The rows of memory in play. */
export async function memory(baselines: Baselines): Promise<Row[]> {
  const empty = median(
    await repeat(3, () => withApp(baselines.emptyWindow, (app) => settledMemory(app, PLAY_MS))),
  );
  const canvas = await withApp(baselines.canvas(), (app) => settledMemory(app, PLAY_MS));
  const describe = (megabytes: number): string =>
    `${(megabytes / empty).toFixed(2)} (${megabytes.toFixed(0)} to ${empty.toFixed(0)} MB)`;
  const rows: Row[] = [];
  for (const { title } of GAMES) {
    const inPlay = (): Promise<number> =>
      withApp({}, async (app) => {
        await playAWhile(app, title);
        // Chain Reaction's first level is over soon after its click.
        return settledMemory(app, title === 'Chain Reaction' ? PLAY_MS / 2 : PLAY_MS);
      });
    const megabytes = median(await repeat(3, inPlay));
    rows.push([`Memory in play: ${title}`, describe(megabytes), '≤ 1.45', megabytes / empty <= 1.45]);
  }
  return [...rows, ['Memory of the empty canvas', describe(canvas), '']];
}
