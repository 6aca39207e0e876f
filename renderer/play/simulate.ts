import { Playback } from '#shared/engine/playback';
import type { Rules } from '#shared/engine/rules';
import type { Recording } from '#shared/engine/run';
import { TICKS_PER_SECOND } from '#shared/engine/time';

/** The longest that work may hold up the window, in milliseconds. */
const SLICE_MS = 12;

/** Calls `work` until it returns true, and lets the window respond in between. */
export async function inSlices(work: () => boolean): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  while (!work()) {
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
}

/** Plays a recording to its end, unseen. After that, a seek to any tick of it is quick. */
export async function simulate(
  rules: Rules,
  recording: Recording,
  onProgress?: (share: number) => void,
): Promise<Playback> {
  const playback = new Playback(rules, recording);
  await inSlices(() => {
    playback.seek(playback.tick + TICKS_PER_SECOND);
    onProgress?.(playback.tick / Math.max(1, recording.ticks));
    return playback.isFinished();
  });
  return playback;
}
