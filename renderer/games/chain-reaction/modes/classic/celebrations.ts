import { toTicks } from '#shared/engine/time';
import { FIELD } from '#shared/games/chain-reaction/rules/field';
import { EXPLOSION_TICKS } from '#shared/games/chain-reaction/modes/classic/explosions';
import { LAST_LEVEL } from '#shared/games/chain-reaction/modes/classic/levels';
import type { ChainEvent, ChainState } from '#shared/games/chain-reaction/modes/classic/state';
import type { Ending } from '../../../../play/ending';
import type { Feat } from '../../../../play/praise';

/** The depths that are praised, with the size of each feat. */
const DEEP_CHAINS: Partial<Record<number, Feat['size']>> = { 5: 1, 8: 2, 12: 3 };

/** How long the moment lasts at which the quota is met. */
const DECIDING_TICKS = toTicks(0.2);

/** Below this quota, meeting it exactly is no narrow escape. */
const CLOSE_CALL_QUOTA = 4;

/** Where the words of praise stand. */
export const PRAISE_PLACE = { x: FIELD.width / 2, y: 62 };

/** The last ball of the field, or the first to reach a great depth. */
export function feat(events: readonly ChainEvent[], { attempt }: ChainState): Feat | undefined {
  const fresh = events.flatMap((event) => (event.type === 'exploded' ? event.explosion : []));
  const last = fresh.at(-1);
  if (last && attempt.balls.length === 0)
    return { word: 'chain-reaction.feat.every-ball', size: 3, place: last };
  const depth = attempt.longestChain;
  const [size, first] = [DEEP_CHAINS[depth], attempt.explosions.find((each) => each.depth === depth)];
  if (!size || !first || !fresh.includes(first)) return undefined;
  return { word: { id: 'chain-reaction.feat.deep', depth }, size, place: first };
}

/** Whether the chain is dying down short of its quota: its youngest explosion is past half its life. */
export function isNearLoss({ status, attempt, ticks }: ChainState): boolean {
  const age = ticks - (attempt.explosions.at(-1)?.bornAt ?? ticks);
  return status === 'chain' && attempt.quotaMetAt === undefined && age > EXPLOSION_TICKS / 2;
}

/** Whether the quota has only just been met. */
export function isDeciding({ attempt, ticks }: ChainState): boolean {
  return ticks - (attempt.quotaMetAt ?? -Infinity) < DECIDING_TICKS;
}

/** The ending of a try: its points counted up, or how many balls it lacked. */
export function ending({ status, attempt: { exploded, goal, points } }: ChainState): Ending | undefined {
  if (status === 'failed')
    return { isWin: false, headline: { id: 'chain-reaction.short-by', count: goal.quota - exploded } };
  if (status !== 'completed' && status !== 'won') return undefined;
  const win = { isWin: true, tally: { label: 'figure.points', points } } as const;
  const title = { id: 'chain-reaction.beaten', level: LAST_LEVEL } as const;
  if (status === 'won') return { ...win, headline: 'card.you-win', finale: { title } };
  const isClose = exploded === goal.quota && goal.quota >= CLOSE_CALL_QUOTA;
  return { ...win, headline: isClose ? 'feat.close-call' : 'chain-reaction.made-it' };
}
