import * as v from 'valibot';
import { gameIdSchema, modeOf } from '../catalog';
import type { Entry } from './entries';
import { starsSchema } from './fields';
import { changedSchema, idSchema, latest } from './rows';

/** Parses a {@link ClearedLevel}. */
export const clearedLevelSchema = v.strictObject({
  /** The id of the run that cleared it, so that it follows a result that is given to another player. */
  id: idSchema,
  player: idSchema,
  game: gameIdSchema,
  mode: v.string(),
  /** The level's id, not its place. */
  level: idSchema,
  stars: starsSchema,
  changed: changedSchema,
});

/** That a player has cleared a level, with so many stars. Clearing the highscores leaves it alone. */
export type ClearedLevel = v.InferOutput<typeof clearedLevelSchema>;

/** The true one of two copies of a cleared level. Stars are never taken back. */
export function pickClearedLevel(first: ClearedLevel, second: ClearedLevel): ClearedLevel {
  const winner = latest(first, second);
  const stars = Math.max(first.stars, second.stars);
  return winner.stars === stars ? winner : { ...winner, stars };
}

/** The level that an entry has cleared, in a mode that keeps progress; else none. */
export function levelsClearedBy(entry: Entry): ClearedLevel[] {
  const { id, player, game, mode, stars, changed, isListed } = entry;
  const level = modeOf(entry).levelIds?.[entry.level - 1];
  return isListed && level !== undefined ? [{ id, player, game, mode, level, stars, changed }] : [];
}

/** A player's most stars on each level of a mode that they have cleared, by the level's number. */
export function starsByLevel(
  levels: readonly ClearedLevel[],
  { player, game, mode }: Pick<ClearedLevel, 'player' | 'game' | 'mode'>,
): Map<number, number> {
  const { levelIds = [] } = modeOf({ game, mode });
  const stars = new Map<number, number>();
  for (const row of levels) {
    if (row.player !== player || row.game !== game || row.mode !== mode) continue;
    const number = levelIds.indexOf(row.level) + 1;
    if (number > 0) stars.set(number, Math.max(row.stars, stars.get(number) ?? 0));
  }
  return stars;
}
