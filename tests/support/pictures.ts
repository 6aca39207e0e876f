import type { Locator } from 'playwright-core';

/** Two renderers smooth an edge differently, and a block's mean hides that. The smallest spark still shows in one. */
const BLOCK_PX = 4;

/** What a canvas shows on the screen with no HUD over it, as the mean red, green and blue of each small block. */
export async function pictureOf(element: Locator): Promise<number[]> {
  const page = element.page();
  const showHud = (visibility: string) =>
    page
      .locator('.hud, .coach, .celebration')
      .evaluateAll((all, value) => all.forEach(({ style }) => (style.visibility = value)), visibility);
  await showHud('hidden');
  const png = await page.screenshot({ clip: await element.boundingBox() });
  await showHud('');
  const text = await page.evaluate(
    async ([base64, block]) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
      const { width, height } = bitmap;
      const brush = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      brush.drawImage(bitmap, 0, 0);
      const { data } = brush.getImageData(0, 0, width, height);
      const columns = Math.ceil(width / block);
      const means = new Float32Array(3 * columns * Math.ceil(height / block));
      for (let pixel = 0; pixel < width * height; pixel++) {
        const at = Math.floor(pixel / width / block) * columns + Math.floor((pixel % width) / block);
        for (let channel = 0; channel < 3; channel++)
          means[3 * at + channel] += data[4 * pixel + channel] / block ** 2;
      }
      return Uint8Array.from(means).toBase64();
    },
    [png.toString('base64'), BLOCK_PX] as const,
  );
  return [...Buffer.from(text, 'base64')];
}

/** How far two pictures are apart in the block and channel where they differ most, 0–255. */
export function largestDifference(one: number[], other: number[]) {
  if (one.length !== other.length) return Infinity;
  return one.reduce((most, value, at) => Math.max(most, Math.abs(value - other[at])), 0);
}
