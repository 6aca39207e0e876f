import * as v from 'valibot';
import { gameIdSchema, gameOf, modeOf } from '../catalog';
import type { Run } from '../engine/run';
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

/** What tells a cleared level from the others: one run may clear several. */
export function clearedKeyOf({ id, level }: ClearedLevel): string {
  return `${id}/${level}`;
}

/** The true one of two copies of a cleared level. Stars are never taken back. */
export function pickClearedLevel(first: ClearedLevel, second: ClearedLevel): ClearedLevel {
  const winner = latest(first, second);
  const stars = Math.max(first.stars, second.stars);
  return winner.stars === stars ? winner : { ...winner, stars };
}

/** The level that an entry has cleared, in a mode whose runs are one level each; else none. */
export function levelsClearedBy(entry: Entry): ClearedLevel[] {
  const { id, player, game, mode, stars, changed, isListed } = entry;
  const { levelIds, table } = modeOf(entry);
  const level = levelIds?.[entry.level - 1];
  if (!isListed || table !== 'per-level' || level === undefined) return [];
  return [{ id, player, game, mode, level, stars, changed }];
}

/** The levels that a run has cleared so far, in a mode whose runs go on from one level to the next; else none. */
export function levelsClearedIn(
  { setup, rules, state }: Run,
  { id, player, changed }: Pick<ClearedLevel, 'id' | 'player' | 'changed'>,
): ClearedLevel[] {
  const [game, { id: mode, levelIds }] = [gameOf(setup.game).id, modeOf(setup)];
  return (rules.outcome(state).levelStars ?? []).flatMap(({ level: number, stars }) => {
    const level = levelIds?.[number - 1];
    return level === undefined ? [] : { id, player, game, mode, level, stars, changed };
  });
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
