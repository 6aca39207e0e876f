/** The value that this share, 0–1, of the values does not exceed. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** The middle value. */
export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** Measures something several times, one after another. */
export async function repeat<T>(times: number, measure: () => Promise<T>): Promise<T[]> {
  const results = [];
  for (let time = 0; time < times; time++) results.push(await measure());
  return results;
}

/** One line of the table. */
export type Row = [measure: string, result: string, target: string, isMet?: boolean];
