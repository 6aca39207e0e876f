import { afterEach, expect, test, vi } from 'vitest';
import { CanvasAtlas } from '../../../../renderer/stage/pixi/canvas-atlas';

afterEach(() => void vi.unstubAllGlobals());

const viewportAt = (scale: number) => ({
  field: { width: 100, height: 100 },
  pixels: { width: 100 * scale, height: 100 * scale },
});

/** An atlas with one picture, on canvases that paint nothing and count their bitmaps. */
function atlasWithPicture() {
  const open = new Set();
  vi.stubGlobal(
    'Path2D',
    class {
      roundRect() {}
    },
  );
  vi.stubGlobal('OffscreenCanvas', function (width, height) {
    const bitmap = { width, height, close: () => open.delete(bitmap) };
    const brush = new Proxy({}, { get: () => () => ({ data: [] }) });
    return { getContext: () => brush, transferToImageBitmap: () => (open.add(bitmap), bitmap) };
  });
  const atlas = new CanvasAtlas();
  atlas.resize(viewportAt(1));
  return { atlas, image: atlas.add(21, 10, () => undefined), open };
}

test('a new tint in every frame does not pile up, and one that stays in use is painted once', () => {
  const { atlas, image, open } = atlasWithPicture();
  const kept = new Set();
  for (let frame = 0; frame < 5000; frame++) {
    atlas.bitmapOf(image, 'smooth', frame + 1);
    kept.add(atlas.bitmapOf(image, 'smooth', 0));
    atlas.endFrame();
  }
  expect(kept.size).toBe(1);
  expect(open.size).toBeLessThan(250);
});

test('another size paints the pictures afresh, and clearing frees them all', () => {
  const { atlas, image, open } = atlasWithPicture();
  expect(atlas.bitmapOf(image, 'exact', 0xff0000)).toMatchObject({ width: 22, height: 10 });
  atlas.resize(viewportAt(1.8));
  expect(open.size).toBe(0);
  expect(atlas.bitmapOf(image, 'exact', 0xff0000)).toMatchObject({ width: 38, height: 18 });
  atlas.clear();
  expect(open.size).toBe(0);
});
