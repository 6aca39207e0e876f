import type { Page } from 'playwright-core';

/** What a stretch of frames cost. */
export interface Frames {
  perSecond: number;
  /** The times between frames, in milliseconds. */
  gaps: number[];
  /** The processor time of all the page's script, in milliseconds a frame. */
  scriptMs: number;
  /** The most in any frame. */
  drawCalls: number;
}

/** Runs in the page: counts the frames in which something was drawn. */
function watchFrames(seconds: number): Promise<{ times: number[]; drawCalls: number }> {
  const { prototype } = WebGL2RenderingContext;
  const names = [
    'clear',
    'drawElements',
    'drawArrays',
    'drawElementsInstanced',
    'drawArraysInstanced',
  ] as const;
  const originals = Object.getOwnPropertyDescriptors(prototype);
  let [isDrawn, calls, drawCalls] = [false, 0, 0];
  for (const name of names) {
    const original: (...args: never[]) => void = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: WebGL2RenderingContext, ...args: never[]) {
      isDrawn = true;
      if (name !== 'clear') calls++;
      original.apply(this, args);
    });
  }
  const times: number[] = [];
  const end = performance.now() + seconds * 1000;
  return new Promise((resolve) => {
    function onFrame(time: number): void {
      if (isDrawn) times.push(time);
      drawCalls = Math.max(drawCalls, calls);
      isDrawn = false;
      calls = 0;
      if (time < end) {
        requestAnimationFrame(onFrame);
      } else {
        for (const name of names) Object.defineProperty(prototype, name, originals[name]);
        resolve({ times, drawCalls });
      }
    }
    requestAnimationFrame(onFrame);
  });
}

/** Watches a page that draws with WebGL for some seconds. */
export async function measureFrames(page: Page, seconds: number): Promise<Frames> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function scriptSeconds(): Promise<number> {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? NaN;
  }
  const before = await scriptSeconds();
  const { times, drawCalls } = await page.evaluate(watchFrames, seconds);
  const scriptMs = (((await scriptSeconds()) - before) * 1000) / times.length;
  await session.detach();
  const gaps = times.slice(1).map((time, index) => time - (times[index] ?? NaN));
  return {
    perSecond: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0),
    gaps,
    scriptMs,
    drawCalls,
  };
}
