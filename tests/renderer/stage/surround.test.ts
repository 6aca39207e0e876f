import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stripsAround } from '../../../renderer/stage/surround';

const holds = ({ left, top, width, height }, x, y) =>
  x >= left && x < left + width && y >= top && y < top + height;

test('the strips cover all of the window that the field does not, and nothing beyond it', () => {
  const margin = fc.oneof(fc.constant(0), fc.nat(12));
  fc.assert(
    fc.property(margin, margin, margin, margin, (left, top, right, bottom) => {
      const box = { left, top, width: 20, height: 15 };
      const area = { left: 0, top: 0, width: left + 20 + right, height: top + 15 + bottom };
      const parts = [box, ...stripsAround(area, box)];
      const wrong = [];
      for (let x = -1; x <= area.width; x++)
        for (let y = -1; y <= area.height; y++)
          if (parts.some((part) => holds(part, x, y)) !== holds(area, x, y)) wrong.push([x, y]);
      expect(wrong).toEqual([]);
    }),
  );
});

test('a field that fills its window needs no strip', () => {
  expect(stripsAround({ width: 800, height: 600 }, { left: 0, top: 0, width: 800, height: 600 })).toEqual([]);
});
