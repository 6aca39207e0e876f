import { expect } from 'vitest';

/** The mean of some numbers; of booleans, the share that is true. */
export function meanOf(values: readonly (number | boolean)[]) {
  return values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;
}

/** Fails unless the values lie in `min … max` and pass Kolmogorov and Smirnov's test of being uniform there. */
export function expectUniform(values: readonly number[], min: number, max: number) {
  const shares = values.map((value) => (value - min) / (max - min)).sort((a, b) => a - b);
  expect(shares.length).toBeGreaterThan(2000);
  expect(shares[0]).toBeGreaterThan(-1e-9);
  expect(shares.at(-1)).toBeLessThan(1 + 1e-9);
  const worst = shares.reduce((far, share, rank) => Math.max(far, Math.abs(share - rank / shares.length)), 0);
  // Truly uniform values exceed this once in a thousand times.
  expect(worst).toBeLessThan(1.95 / Math.sqrt(shares.length));
}
