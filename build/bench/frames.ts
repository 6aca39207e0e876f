import type { Page } from 'playwright-core';
import { quantile, type Row } from './statistics';

/** Xvfb, like most screens, refreshes 60 times a second. */
const REFRESH_MS = 1000 / 60;

/** What a stretch of frames cost. */
export interface Frames {
  perSecond: number;
  /** The times between frames, in milliseconds. */
  gaps: number[];
  /** The processor time of all the page's script, in milliseconds a frame. */
  scriptMs: number;
  /** The most that WebGL made in any frame. */
  drawCalls: number;
}

/** Runs in the page: counts the frames in which something was drawn. */
function watchFrames(seconds: number): Promise<{ times: number[]; drawCalls: number }> {
  const watched = [
    { prototype: WebGL2RenderingContext.prototype, names: ['clear'], calls: 0 },
    {
      prototype: WebGL2RenderingContext.prototype,
      names: ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced'],
      calls: 1,
    },
    {
      prototype: CanvasRenderingContext2D.prototype,
      names: ['clearRect', 'fillRect', 'drawImage'],
      calls: 0,
    },
  ];
  let [isDrawn, calls, drawCalls] = [false, 0, 0];
  const restorers = watched.flatMap(({ prototype, names, calls: counted }) =>
    names.map((name) => {
      const original: unknown = Reflect.get(prototype, name);
      Reflect.set(prototype, name, function (this: unknown, ...args: unknown[]) {
        isDrawn = true;
        calls += counted;
        if (original instanceof Function) Reflect.apply(original, this, args);
      });
      return () => Reflect.set(prototype, name, original);
    }),
  );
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
        for (const restore of restorers) restore();
        resolve({ times, drawCalls });
      }
    }
    requestAnimationFrame(onFrame);
  });
}

/** Watches a page that draws on a canvas for some seconds. */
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

/** The row of uneven frames, with a figure for each group of showings. */
export function gapRow(measure: string, groups: Frames[][]): Row {
  const refreshes = groups.map((showings) => {
    const gaps = showings.flatMap((frames) => frames.gaps);
    return Math.round(quantile(gaps, 0.99) / REFRESH_MS);
  });
  return [measure, `${refreshes.join(', ')} refreshes`, '≤ 2', Math.max(...refreshes) <= 2];
}
