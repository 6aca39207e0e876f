import type { Locator, Page } from 'playwright-core';
import { newSetup } from '#shared/catalog';
import { LAUNCHER_Y } from '#shared/games/bubble-shooter/board/board';
import { bubbleShooter } from '#shared/games/bubble-shooter/index';
import type { Move } from './bot-runs';

const AIM_REACH_PX = 170;

/** The button with exactly this name, unless a dialog covers it. */
export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true }).and(page.locator(':not([inert] *)'));
}

/** Clicks a {@link button}. */
export async function press(page: Page, name: string): Promise<void> {
  await button(page, name).click();
}

/** Stops the page's clock on 1 June 2026, and seeds its random numbers. Games then move only by `page.clock`. */
export async function freeze(page: Page): Promise<void> {
  await page.clock.install({ time: '2026-06-01T12:00' });
  await page.clock.pauseAt('2026-06-01T12:10');
  await page.evaluate(() => {
    let state = 12345;
    Math.random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
  });
}

/** Waits until the field has its canvas, at its full size. */
export async function waitForCanvas(page: Page): Promise<void> {
  await page.waitForFunction(
    () => {
      const canvas = document.querySelector<HTMLCanvasElement>('.field canvas');
      return canvas && Math.abs(canvas.width - canvas.clientWidth * devicePixelRatio) < 2;
    },
    undefined,
    { polling: 20 },
  );
}

/** Continues the run that the lobby or a welcome card offers, with the clock stopped. */
export async function continueFrozen(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Continue' }).click();
  await button(page, 'Resume').waitFor();
  await waitForCanvas(page);
  await freeze(page);
  await press(page, 'Resume');
}

/** Where a place on the field, in its logical pixels, is in the window. */
export function placeInWindow(page: Page, place: { x: number; y: number }): Promise<[number, number]> {
  return page.locator('.field').evaluate((field, { x, y }): [number, number] => {
    const { left, top, width } = field.getBoundingClientRect();
    const scale = width / Number(field.style.getPropertyValue('--width'));
    return [left + x * scale, top + y * scale];
  }, place);
}

/** Where on the field the pointer makes a bot's click or shot. */
export function placeOfMove(move: Move, mode = ''): { x: number; y: number } {
  if (move.type === 'click') return move;
  const { id, rules } = bubbleShooter.modes.find((each) => each.id === mode) ?? bubbleShooter.modes[0];
  const [{ launcherX }] = rules.start(newSetup(bubbleShooter.id, 0, { mode: id })).sides;
  const radians = (move.angle * Math.PI) / 1800;
  return {
    x: launcherX + AIM_REACH_PX * Math.sin(radians),
    y: LAUNCHER_Y - AIM_REACH_PX * Math.cos(radians),
  };
}

/** Makes a bot's click or shot with the pointer. */
export async function makeMove(page: Page, move: Move, mode = ''): Promise<void> {
  await page.mouse.click(...(await placeInWindow(page, placeOfMove(move, mode))));
}
