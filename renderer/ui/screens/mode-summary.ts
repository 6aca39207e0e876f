import type { GameId } from '#shared/catalog';
import type { ListedMode } from '#shared/engine/game';
import type { Entry } from '#shared/saved/entries';
import { tableOf } from '#shared/saved/highscores';
import { starsByLevel, type ClearedLevel } from '#shared/saved/progress';

/** The one thing that the lobby tells of a mode. */
export type ModeSummary =
  | { type: 'levels'; cleared: number; total: number; stars: number }
  | { type: 'best'; entry: Entry }
  | { type: 'players'; canPlayAlone: boolean }
  | { type: 'no-best' };

/** What a player has earned: their own entries, and the household's cleared levels. */
interface Earned {
  player: string;
  entries: readonly Entry[];
  levels: readonly ClearedLevel[];
}

/** How far a player is in a mode, or else that two can play it; `undefined` if it keeps nothing and is for one. */
export function summariseMode(
  game: GameId,
  { modes }: ListedMode,
  { player, entries, levels }: Earned,
): ModeSummary | undefined {
  const [{ id: mode, levelIds, table }] = modes;
  if (levelIds) {
    const byLevel = starsByLevel(levels, { player, game, mode });
    const stars = [...byLevel.values()].reduce((sum, each) => sum + each, 0);
    return { type: 'levels', cleared: byLevel.size, total: levelIds.length, stars };
  }
  const bestOf = (assisted: boolean): Entry | undefined => tableOf(entries, { game, mode, assisted })[0];
  const entry = bestOf(false) ?? bestOf(true);
  if (entry) return { type: 'best', entry };
  if (modes.some((each) => each.isForTwo))
    return { type: 'players', canPlayAlone: modes.some((each) => !each.isForTwo || each.canSeatBot) };
  return table === 'none' ? undefined : { type: 'no-best' };
}
