/** How many balls a level has, and how many of them must explode. */
export interface Level {
  quota: number;
  balls: number;
}

const QUOTAS = [1, 2, 4, 6, 10, 15, 18, 22, 30, 37, 48, 54];
const BALLS_PER_LEVEL = 5;

/** The number of the last level. */
export const LAST_LEVEL = QUOTAS.length;

/** The level with this number, 1–12. */
export function levelOf(level: number): Level {
  const quota = QUOTAS[level - 1];
  if (quota === undefined)
    throw new RangeError(`Chain Reaction has levels 1 to ${LAST_LEVEL}, not ${level}.`);
  return { quota, balls: level * BALLS_PER_LEVEL };
}
