// The README's animation: a few seconds of each game, played with the pointer on a stopped clock.
import { statSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Run } from '#shared/engine/run';
import { toSeconds, toTicks } from '#shared/engine/time';
import { keptBefore, movesOf, playBotRun, type BotRun } from '../drive/bot-runs';
import { continueFrozen, makeMove, placeInWindow, placeOfMove } from '../drive/playing';
import { resizeWindow, scratchFolder, withApp } from '../drive/scratch';
import { convertPictures } from './ffmpeg';
import { LONGEST_SECONDS } from './moments';

/** A stretch of a bot's run, in seconds. The bot must do nothing in it but click or shoot. */
interface Clip extends BotRun {
  from: number;
  seconds: number;
}

const CLIPS: Clip[] = [
  { game: 'bubble-shooter', seed: 24, choices: { level: 2 }, from: 3.5, seconds: 3.5 },
  { game: 'balloon-pop', seed: 292, choices: { level: 4 }, from: 7.7, seconds: 2.6 },
  { game: 'chain-reaction', seed: 176, choices: { level: 12 }, from: 2.6, seconds: 3.4 },
];

const WINDOW = { width: 896, height: 504 };

/** Two of the stopped clock's frames, so that every picture is the same step on from the last. */
const FRAME_MS = 32;

/** The share of its way to the next move that the pointer goes in one frame. */
const GLIDE = 0.16;

const MAX_BYTES = 3_000_000;

/** WebP's qualities, of which the first that keeps within {@link MAX_BYTES} is used. */
const QUALITIES = [80, 70, 55, 40, 25];

/** Runs in the page: moves its CSS animations on by hand, since they follow the real clock and not the stopped one. */
function stepAnimations(milliseconds: number): void {
  for (const animation of document.getAnimations()) {
    const time = animation.playState === 'running' ? 0 : Number(animation.currentTime) + milliseconds;
    animation.pause();
    animation.currentTime = time;
  }
}

/** Makes a run's moves from a tick on, and takes a picture of each frame of the clip. */
async function film(page: Page, run: Run, firstTick: number, { from, seconds }: Clip): Promise<Buffer[]> {
  const { mode } = run.setup;
  const moves = movesOf(run).filter(({ tick }) => tick >= firstTick);
  const pictures = [];
  let pointer: { x: number; y: number } | undefined;
  for (let now = toSeconds(firstTick); now < from + seconds; now += FRAME_MS / 1000) {
    const [next] = moves;
    if (next) {
      const target = placeOfMove(next.input, mode);
      const { x, y } = pointer ?? target;
      pointer = { x: x + (target.x - x) * GLIDE, y: y + (target.y - y) * GLIDE };
      await page.mouse.move(...(await placeInWindow(page, pointer)));
    }
    if (next && toSeconds(next.tick) <= now) {
      await makeMove(page, next.input, mode);
      pointer = placeOfMove(next.input, mode);
      moves.shift();
    }
    await page.clock.runFor(FRAME_MS);
    await page.evaluate(stepAnimations, FRAME_MS);
    if (now >= from) pictures.push(await page.screenshot());
  }
  return pictures;
}

function filmClip(clip: Clip): Promise<Buffer[]> {
  const run = playBotRun(clip, LONGEST_SECONDS);
  // It starts on a move, which is then made at its very tick: a whole chain reaction hangs on that.
  const first = movesOf(run).findLast(({ tick }) => tick <= toTicks(clip.from));
  if (!first) throw new Error(`The bot makes no move in ${clip.game} before its clip.`);
  const userDataDir = scratchFolder({ 'runs.json': keptBefore(run, first.tick) });
  return withApp({ userDataDir }, async (app) => {
    await resizeWindow(app, WINDOW);
    await continueFrozen(app.page);
    return film(app.page, run, first.tick, clip);
  });
}

/** Writes the clips, one after the other, as a WebP that loops. */
export async function writeAnimation(path: string): Promise<void> {
  const pictures = [];
  for (const clip of CLIPS) pictures.push(...(await filmClip(clip)));
  for (const quality of QUALITIES) {
    const options = ['-c:v', 'libwebp_anim', '-quality', String(quality), '-loop', '0'];
    convertPictures(pictures, options, path, 1000 / FRAME_MS);
    if (statSync(path).size <= MAX_BYTES) return;
  }
  throw new Error(`The animation is over ${MAX_BYTES} bytes at any quality: shorten its clips.`);
}
