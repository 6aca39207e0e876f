import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { modeOf, newSetup, type GameId } from '#shared/catalog';
import { playWithBots } from '#shared/engine/bot-run';
import { recordingOf, stepRun } from '#shared/engine/run';
import { printReplay } from '#shared/saved/replay-file';
import { button, press } from '../../build/drive/playing';
import type { App } from './app';
import { pictureOf } from './pictures';

/** Waits for a heading, as `Paused`; the lobby's is `Popcade`. */
export const seeHeading = (page: Page, name: string) =>
  page.getByRole('heading', { name, exact: true }).first().waitFor({ state: 'attached' });

/** The notices on the screen. */
export const noticesOf = (page: Page) => page.getByRole('alert').locator('p').allTextContents();

/** Presses a card's button, and waits until the game is drawn and running. */
export async function startPlaying(page: Page, name = 'Play') {
  await press(page, name);
  // Chain Reaction announces each level on a card of its own.
  const levelCard = page.getByRole('dialog', { name: /^Level \d+$/ });
  await button(page, 'Pause').or(levelCard).waitFor();
  if (await levelCard.isVisible()) await press(page, 'Play');
  await button(page, 'Pause').waitFor();
  await page.locator('.field canvas').waitFor();
}

/** Waits until Balloon Pop's clock has moved on. */
export async function seeTimePass(page: Page) {
  const clock = page.getByText(/^Time \d/);
  const before = await clock.textContent();
  await expect.poll(() => clock.textContent()).not.toBe(before);
}

/** How many small blocks of the field are brightly coloured on the screen. */
export async function colourfulBlocks(page: Page) {
  const picture = await pictureOf(page.locator('.field canvas'));
  return picture.filter(
    (red, at) => at % 3 === 0 && Math.abs(red - picture[at + 1]) + Math.abs(red - picture[at + 2]) > 100,
  ).length;
}

/** The renderer that About names. */
export async function rendererOf(app: App) {
  await app.menu('About Popcade');
  const line = await app.page.getByText(/^Renderer: (WebGL|2D canvas)$/).textContent();
  await press(app.page, 'Close');
  return line.replace('Renderer: ', '');
}

/** The text of a `.popcade` file of ten seconds of a bot's play. */
export function replayOf(game: GameId, choices = {}) {
  const setup = newSetup(game, 1, choices);
  return printReplay(playWithBots(modeOf(setup).rules, setup, 1200));
}

/** A `runs.json` with a game of Balloon Pop that has scored, and is a moment from its end. */
export function nearlyLostRun() {
  const [rules, setup] = [modeOf({ game: 'balloon-pop' }).rules, newSetup('balloon-pop', 1)];
  const run = playWithBots(rules, setup, 600);
  while (rules.phase(run.state) !== 'over') stepRun(run, [], []);
  const recording = { ...recordingOf(run), ticks: run.tick - 30 };
  return { version: 1, runs: [{ id: 'nearly-lost', purpose: { kind: 'ranked' }, recording }] };
}

/** Continues {@link nearlyLostRun} from the lobby, to its end. */
export async function loseKeptRun(page: Page) {
  await page.getByRole('button', { name: /^Continue/ }).click();
  await press(page, 'Resume');
  await seeHeading(page, 'GAME OVER!');
}
