import { press } from '../drive/playing';
import { withApp } from '../drive/scratch';
import { measureStretch, type Stretch } from './busy-moments';
import { median, quantile, repeat, type Row } from './statistics';

const PRESSES = 7;

const ORDINARY_PLAY: Stretch[] = [
  { name: 'Balloon Pop', game: 'balloon-pop', seed: 1, choices: { level: 2 }, from: 2, seconds: 8 },
  { name: 'Chain Reaction', game: 'chain-reaction', seed: 3, choices: { level: 6 }, from: 0.5, seconds: 8 },
  { name: 'Bubble Shooter', game: 'bubble-shooter', seed: 1, from: 0.5, seconds: 8 },
];

/** The row of uneven frames. */
export async function frameGaps(): Promise<Row[]> {
  const worst = [];
  for (const stretch of ORDINARY_PLAY) {
    const gaps = (await measureStretch(stretch, 2)).flatMap((frames) => frames.gaps);
    worst.push(Math.round(quantile(gaps, 0.99) / quantile(gaps, 0.1)));
  }
  return [
    [
      '99th-percentile gap in ordinary play, by game',
      `${worst.join(', ')} refreshes`,
      '≤ 2',
      Math.max(...worst) <= 2,
    ],
  ];
}

/** Runs in the page: after the next click, counts the frames until the canvas shows its white explosion. */
function framesToShowClick(): Promise<number> {
  const canvas = document.querySelector('canvas');
  const gl = canvas?.getContext('webgl2');
  const pixel = new Uint8Array(4);
  return new Promise((resolve) => {
    function onPress({ clientX, clientY }: PointerEvent): void {
      let frames = 0;
      // The app asked for its frame first, so it has drawn by the time that this is called.
      function look(): void {
        gl?.readPixels(clientX, gl.drawingBufferHeight - clientY, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
        frames++;
        if (pixel.every((channel) => channel > 150)) resolve(frames);
        else requestAnimationFrame(look);
      }
      requestAnimationFrame(look);
    }
    addEventListener('pointerdown', onPress, { once: true });
  });
}

/** The row of the delay from a press to its picture. */
export async function pressToFrame(): Promise<Row[]> {
  const frames = await withApp({ args: ['--game', 'chain-reaction', '--seed', '1'] }, ({ page }) =>
    repeat(PRESSES, async () => {
      await press(page, 'Play');
      await page.locator('.playing canvas').waitFor();
      const showing = page.evaluate(framesToShowClick);
      await page.waitForTimeout(200);
      await page.mouse.click(400, 300);
      const count = await showing;
      await press(page, 'Pause');
      await press(page, 'Restart');
      return count;
    }),
  );
  const worst = Math.max(...frames);
  return [
    [
      'From a press to the frame that shows it',
      `frame ${median(frames)} (worst: ${worst})`,
      'frame 1',
      worst === 1,
    ],
  ];
}
