import { expect } from 'vitest';
import type { MatchFigures } from './measure';

/** Between equals the median round lasts 60 to 150 s, none over 300 s, and 40% end by an attack. */
export function expectFight({ medianSeconds, longestSeconds, byAttack }: MatchFigures): void {
  expect(medianSeconds).toBeGreaterThanOrEqual(60);
  expect(medianSeconds).toBeLessThanOrEqual(150);
  expect(longestSeconds).toBeLessThanOrEqual(300);
  expect(byAttack).toBeGreaterThanOrEqual(0.4);
}
