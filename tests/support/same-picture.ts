import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { botsFor, stepBots } from '#shared/engine/bot-run';
import { startRun } from '#shared/engine/run';
import { toSeconds, toTicks } from '#shared/engine/time';
import type { RendererName } from '#shared/host/renderers';
import { printReplay } from '#shared/saved/replay-file';
import { largestDifference, pictureOf } from './pictures';
import { drop, freeze, pass, waitForCanvas } from './playing';
import type { ModeCase } from './runs';
import { viewOf } from './views';

const ENOUGH_PARTICLES = 12;

/** More than the longest run here takes. */
const MOST_FRAMES = 400;

/** Of 255. Leaving the particles out, or their tint, gives more than 100. */
const MOST_DIFFERENCE = 50;

/** A bot's run that goes on a little past its first burst of particles, and the tick of that burst. */
async function runToBurst({ mode, rules, setupOf }: ModeCase) {
  const run = startRun(rules, setupOf(5, { level: mode.levels ?? 1 }));
  const [bots, show] = [botsFor(rules, run.setup), await viewOf(run.setup)];
  for (let particles = 0; particles < ENOUGH_PARTICLES;) {
    const events = [];
    stepBots(run, bots, events);
    particles = show(run.state, events, toSeconds(1)).particles.length;
    if (run.tick > toTicks(30)) throw new Error('The bot made no particles.');
  }
  const burstAt = run.tick;
  for (let tick = 0; tick < toTicks(1); tick++) stepBots(run, bots, []);
  return { replay: printReplay(run), burstAt, length: run.tick };
}

/** Lets frames pass until the viewer is this share, 0–1, of the way through its replay. */
async function playTo(page: Page, share: number) {
  const shareShown = () => page.getByRole('slider').evaluate(({ value, max }) => value / max);
  for (let frames = 0; (await shareShown()) < share; frames++) {
    if (frames > MOST_FRAMES) throw new Error(`The replay stands still: ${await page.innerText('#app')}`);
    await pass(page, 0.05);
  }
}

/** Each mode's field before a burst, as its particles fly and as they fade. */
async function picturesWith(launch, renderer: RendererName, modes: ModeCase[], settings: object) {
  const app = await launch({
    args: ['--renderer', renderer],
    // A sound would take random numbers from the particles. The field's scale is no whole number.
    saved: {
      'settings.json': { version: 1, muted: true, ...settings },
      'window.json': { version: 1, size: { width: 860, height: 610 } },
    },
  });
  const { page } = app;
  await page.locator('.lobby').waitFor();
  await freeze(page);
  const pictures = new Map<string, number[]>();
  for (const mode of modes) {
    const { replay, burstAt, length } = await runToBurst(mode);
    await drop(page, 'run.popcade', replay);
    await page.locator('.viewer').waitFor();
    await waitForCanvas(page);
    const canvas = page.locator('.field canvas');
    // A canvas that had the right size already starts to draw only in the next real frame, which this waits for.
    await pictureOf(canvas);
    expect(await canvas.evaluate((element) => (element.getContext('2d') ? 'canvas' : 'webgl'))).toBe(
      renderer,
    );
    for (const [moment, seconds] of Object.entries({ before: -0.2, flying: 0.1, fading: 0.35 })) {
      await playTo(page, (burstAt + toTicks(seconds)) / length);
      pictures.set(`${mode.name}, ${moment}`, await pictureOf(canvas));
    }
    await app.menu('Lobby');
    await page.locator('.lobby').waitFor();
  }
  await app.quit();
  return pictures;
}

/** Expects WebGL and the canvas to draw these modes alike. */
export async function expectSamePictures(launch, modes: ModeCase[], settings = {}) {
  const webgl = await picturesWith(launch, 'webgl', modes, settings);
  const canvas = await picturesWith(launch, 'canvas', modes, settings);
  const differences = [...webgl].map(([name, picture]) => [
    name,
    largestDifference(picture, canvas.get(name)),
  ]);
  expect(differences.filter(([, difference]) => difference > MOST_DIFFERENCE)).toEqual([]);
  for (const { name } of modes) {
    const change = largestDifference(canvas.get(`${name}, before`), canvas.get(`${name}, flying`));
    expect(change, name).toBeGreaterThan(MOST_DIFFERENCE);
  }
}
