import { expect, test } from 'vitest';
import { clamp, cosine, isWithin, sine } from '#shared/engine/geometry';

test('the rim counts as within', () => {
  const [a, b] = [
    { x: 1, y: 1 },
    { x: 4, y: 5 },
  ];
  expect([isWithin(a, b, 5), isWithin(a, b, 4.999)]).toEqual([true, false]);
});

test('a value is clamped to the nearer end', () => {
  expect([-1, 3, 9].map((value) => clamp(value, 0, 5))).toEqual([0, 3, 5]);
});

test('sine and cosine are right to twelve places at every tenth of a degree', () => {
  let worst = 0;
  for (let tenths = -1800; tenths <= 1800; tenths++) {
    const [degrees, radians] = [tenths / 10, (tenths * Math.PI) / 1800];
    worst = Math.max(
      worst,
      Math.abs(sine(degrees) - Math.sin(radians)),
      Math.abs(cosine(degrees) - Math.cos(radians)),
    );
  }
  expect(worst).toBeLessThan(1e-12);
});
