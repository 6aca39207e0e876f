import type { Page } from 'playwright-core';
import type { Input } from '#shared/engine/input';
import { Playback } from '#shared/engine/playback';
import { recordingOf } from '#shared/engine/run';
import { FIELD_CENTRE_X, LAUNCHER_Y } from '#shared/games/bubble-shooter/board';
import { printSaved } from '#shared/saved/format';
import { runsFormat } from '#shared/saved/runs';
import { playBotRun, type BotRun } from '../drive/bot-runs';
import { press, scratchFolder, withApp } from '../drive/scratch';

const LONGEST_SECONDS = 60;
const AIM_REACH_PX = 380;

/** A moment of play: so many seconds after one of the bot's clicks or shots, counted from 1. */
export interface Moment extends BotRun {
  move: number;
  seconds: number;
}

type Move = Extract<Input, { type: 'click' | 'fire' }>;

function isMove(input: Input): input is Move {
  return input.type === 'click' || (input.type === 'fire' && input.player === 0);
}

/** Stops the page's clock, and seeds the numbers that its effects draw. */
export async function freeze(page: Page): Promise<void> {
  await page.clock.install({ time: '2026-06-01T12:00' });
  await page.clock.pauseAt('2026-06-01T12:01');
  await page.evaluate(() => {
    let state = 1;
    Math.random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
  });
}

async function makeMove(page: Page, move: Move, launcherX: number): Promise<void> {
  if (move.type === 'click') {
    await page.mouse.click(move.x, move.y);
  } else {
    const angle = (move.angle * Math.PI) / 1800;
    await page.mouse.click(
      launcherX + AIM_REACH_PX * Math.sin(angle),
      LAUNCHER_Y - AIM_REACH_PX * Math.cos(angle),
    );
  }
}

/** Continues the bot's run in the real app just before a move, makes that move, and stops at the moment. */
export async function atMoment<T>(moment: Moment, shoot: (page: Page) => Promise<T>): Promise<T> {
  const run = await playBotRun(moment, LONGEST_SECONDS);
  const move = run.log.filter(({ input }) => isMove(input))[moment.move - 1];
  if (!move || !isMove(move.input))
    throw new Error(`The bot makes no move ${moment.move} in ${moment.game}.`);
  const { input } = move;
  const before = new Playback(run.rules, recordingOf(run));
  before.seek(move.tick);
  const kept = { id: 'moment', purpose: { kind: 'ranked' } as const, recording: recordingOf(before.toRun()) };
  const userDataDir = scratchFolder({ 'runs.json': printSaved(runsFormat, { runs: [kept] }) });

  return withApp({ userDataDir }, async ({ page }) => {
    await page.getByRole('button', { name: 'Continue' }).click();
    await page.locator('.stage canvas').waitFor();
    await freeze(page);
    await press(page, 'Resume');
    await makeMove(page, input, run.setup.mode.startsWith('versus') ? FIELD_CENTRE_X / 2 : FIELD_CENTRE_X);
    await page.clock.runFor(moment.seconds * 1000);
    return shoot(page);
  });
}
