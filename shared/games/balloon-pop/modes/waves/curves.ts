/** Values at rising places along an axis. */
export type Curve = readonly (readonly [at: number, value: number])[];

/** A share, 0–1, that starts and stops gently. */
export function eased(share: number): number {
  const within = Math.min(1, Math.max(0, share));
  return within * within * (3 - 2 * within);
}

/** A curve's value at a place: eased from each key to the next, and level beyond its ends. `usual` if it has no keys. */
export function valueAt(curve: Curve, at: number, usual: number): number {
  let before: Curve[number] | undefined;
  for (const key of curve) {
    if (at < key[0])
      return before
        ? before[1] + (key[1] - before[1]) * eased((at - before[0]) / (key[0] - before[0]))
        : key[1];
    before = key;
  }
  return before?.[1] ?? usual;
}
