import type { Page } from 'playwright-core';
import { keptBefore, movesOf, playBotRun, type BotRun } from '../drive/bot-runs';
import { continueFrozen, makeMove } from '../drive/playing';
import { scratchFolder, withApp } from '../drive/scratch';

const LONGEST_SECONDS = 60;

/** A moment of play: so many seconds after one of the bot's clicks or shots, counted from 1. */
export interface Moment extends BotRun {
  move: number;
  seconds: number;
}

/** Continues the bot's run in the real app just before a move, makes that move, and stops at the moment. */
export async function atMoment<T>(moment: Moment, shoot: (page: Page) => Promise<T>): Promise<T> {
  const run = playBotRun(moment, LONGEST_SECONDS);
  const move = movesOf(run)[moment.move - 1];
  if (!move) throw new Error(`The bot makes no move ${moment.move} in ${moment.game}.`);
  const userDataDir = scratchFolder({ 'runs.json': keptBefore(run, move.tick) });
  return withApp({ userDataDir }, async ({ page }) => {
    await continueFrozen(page);
    await makeMove(page, move.input, run.setup.mode);
    await page.clock.runFor(moment.seconds * 1000);
    return shoot(page);
  });
}
