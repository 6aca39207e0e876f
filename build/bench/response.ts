import { press } from '../drive/playing';
import { withApp } from '../drive/scratch';
import { median, repeat, type Row } from './statistics';

const PRESSES = 7;

/** Runs in the page: after the next click, counts the frames until the canvas shows its white explosion. */
function framesToShowClick(): Promise<number> {
  const canvas = document.querySelector<HTMLCanvasElement>('.field canvas');
  const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  return new Promise((resolve) => {
    function onPress({ clientX, clientY }: PointerEvent): void {
      let frames = 0;
      // The app asked for its frame first, so it has drawn by the time that this is called.
      function look(): void {
        if (canvas) probe?.drawImage(canvas, -clientX, -clientY);
        frames++;
        if (probe?.getImageData(0, 0, 1, 1).data.every((channel) => channel > 150)) resolve(frames);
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
      await page.locator('.playing .field canvas').waitFor();
      const showing = page.evaluate(framesToShowClick);
      await page.waitForTimeout(200);
      await page.mouse.click(400, 300);
      const count = await showing;
      await press(page, 'Pause');
      // Any sooner, the card would take this click for one that was meant for the game.
      await page.waitForTimeout(500);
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
