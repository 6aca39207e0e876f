// What every game's daily challenge has in common. Its seed is the day's number, so the date alone decides it.
import type { Mode } from './game';
import { seedRandom, shuffled } from './random';

/** What every daily challenge says of itself. */
export const DAILY_DEFAULTS = {
  id: 'daily',
  title: 'daily.title',
  levels: 1,
  canEndIn: ({ level }) => level === 1,
  records: {},
  table: 'none',
  rankBy: ['score'],
  hasEnd: true,
  hasChance: true,
  rulesVersion: 1,
} as const satisfies Partial<Mode>;

/** The twist of a day. Each comes once in every round of days, in a new order, and never on two days in a row. */
export function twistOf<Item>(twists: readonly Item[], seed: number): Item {
  const round = Math.floor(seed / twists.length);
  const orderIn = (number: number): Item[] => shuffled(seedRandom(number), twists);
  const order = orderIn(round);
  // Only the first two change places, so the last of a round is known without the round before it.
  if (round > 0 && order[0] === orderIn(round - 1).at(-1)) order.unshift(...order.splice(1, 1));
  const twist = order[seed % twists.length];
  if (twist === undefined) throw new RangeError('A daily challenge needs twists.');
  return twist;
}
