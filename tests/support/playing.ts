// Plays the real app on a stopped clock, so that a busy machine changes nothing.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { modeOf } from '#shared/catalog';
import { Playback } from '#shared/engine/playback';
import { keptBefore, movesOf, playBotRun, type BotRun } from '../../build/drive/bot-runs';
import { freeze, press, waitForCanvas } from '../../build/drive/playing';
import type { App } from './app';

export {
  continueFrozen,
  freeze,
  makeMove,
  placeInWindow,
  press,
  waitForCanvas,
} from '../../build/drive/playing';

/** The longest frame that the loop counts in full, in milliseconds. */
const FRAME_MS = 96;

/** Lets some seconds pass, in long frames. */
export async function pass(page: Page, seconds: number) {
  for (let left = seconds * 1000; left > 0; left -= FRAME_MS) await page.clock.fastForward(FRAME_MS);
}

/** The heading of a card, a dialog or a screen. */
export function heading(page: Page, name: string | RegExp) {
  return page.getByRole('heading', { name, exact: true });
}

/** Lets time pass until a card with this heading is up. */
export async function passUntil(page: Page, name: string | RegExp, mostSeconds = 40) {
  for (let spent = 0; (await heading(page, name).count()) === 0; spent += 0.25) {
    if (spent > mostSeconds)
      throw new Error(`No "${name}" in ${mostSeconds} s: ${await page.innerText('#app')}`);
    await pass(page, 0.25);
  }
}

/** As {@link passUntil}, and then until the card takes presses and has counted its figures up. */
export async function passToCard(page: Page, name: string | RegExp) {
  await passUntil(page, name);
  await pass(page, 1.1);
}

/** The text of an element, with its white space as single spaces. */
export async function textOf(page: Page, selector: string) {
  return (await page.locator(selector).last().innerText()).replace(/\s+/g, ' ');
}

/** What the HUD says, as it would with no prompt for a newcomer. */
export function hud(page: Page) {
  return page.locator('.hud').evaluate((element) => {
    const coach = element.querySelector('.coach');
    coach?.remove();
    const text = element.innerText.replace(/\s+/g, ' ');
    if (coach) element.append(coach);
    return text;
  });
}

/** What the topmost card or dialog says. */
export const card = (page: Page) => textOf(page, '[role=dialog]');

/** The name of what has the focus. */
export function focused(page: Page) {
  return page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent.trim());
}

/** Drops a file on the window. */
export function drop(page: Page, name: string, text: string) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    },
    [name, text],
  );
}

/** Picks a game or a mode from the menu, stops the clock and presses Play. */
export async function startFrozen(app: App, label: string) {
  await app.menu(label);
  await app.page.locator('.welcome').waitFor();
  await freeze(app.page);
  await press(app.page, 'Play');
  await waitForCanvas(app.page);
}

/** The state of the run in play, which is paused for a moment to read what it saves. */
export async function stateOf(app: App) {
  const before = JSON.stringify((await app.household()).runs);
  await pass(app.page, 0.2);
  await app.page.getByRole('button', { name: 'Pause', exact: true }).dispatchEvent('click');
  let text = before;
  // The write at the pause is the last, and earlier ones may still be on their way.
  await expect
    .poll(async () => text === (text = JSON.stringify((await app.household()).runs)) && text !== before, {
      interval: 300,
    })
    .toBe(true);
  await app.page.getByRole('button', { name: 'Resume' }).dispatchEvent('click');
  const { recording } = JSON.parse(text).at(-1);
  const playback = new Playback(modeOf(recording.setup).rules, recording);
  playback.seek(recording.ticks);
  return playback.state;
}

/** A bot's run, kept just before its last move, and that move. */
export function beforeLastMove(botRun: BotRun) {
  const run = playBotRun(botRun, 1000);
  const { tick, input } = movesOf(run).at(-1);
  return { run, move: input, saved: { 'runs.json': keptBefore(run, tick) } };
}

/** Waits for the saved highscores to match. */
export async function expectEntries(app: App, entries: object[]) {
  await expect
    .poll(async () => (await app.household()).entries.filter(({ isListed }) => isListed))
    .toMatchObject(entries);
}

/** The colour that the window shows at a place, as red, green and blue. */
export async function colourAt(page: Page, x: number, y: number) {
  const [pixels] = await pixelsOf(page, [{ x, y, width: 1, height: 1 }]);
  return pixels.slice(0, 3);
}

/** The RGBA pixels of some boxes of one screenshot. */
export async function pixelsOf(page: Page, boxes: { x: number; y: number; width: number; height: number }[]) {
  const png = (await page.screenshot()).toString('base64');
  return page.evaluate(
    async ([png, boxes]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
      const brush = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      brush.drawImage(bitmap, 0, 0);
      return boxes.map(({ x, y, width, height }) => [...brush.getImageData(x, y, width, height).data]);
    },
    [png, boxes] as const,
  );
}
