import * as v from 'valibot';
import { gameIdSchema, gameOf, modeOf } from '../catalog';
import type { Run } from '../engine/run';
import { levelSchema } from '../engine/setup';
import type { World } from '../engine/worlds';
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
  /** The version of the rules by which it was cleared, if that is not the first. */
  rulesVersion: v.optional(levelSchema),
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
  const { id, player, game, mode, stars, changed, isListed, replay } = entry;
  const { levelIds, table } = modeOf(entry);
  const level = levelIds?.[entry.level - 1];
  if (!isListed || table !== 'per-level' || level === undefined) return [];
  const rulesVersion = replay?.setup.rulesVersion ?? 1;
  return [{ id, player, game, mode, level, stars, ...(rulesVersion > 1 && { rulesVersion }), changed }];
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

/** Whose progress, in which mode. */
type ProgressKey = Pick<ClearedLevel, 'player' | 'game' | 'mode'>;

/** A player's rows of a mode, each with the number of its level. */
function numbered(levels: readonly ClearedLevel[], key: ProgressKey): (ClearedLevel & { number: number })[] {
  const { levelIds = [] } = modeOf(key);
  return levels
    .filter(({ player, game, mode }) => player === key.player && game === key.game && mode === key.mode)
    .map((row) => ({ ...row, number: levelIds.indexOf(row.level) + 1 }))
    .filter(({ number }) => number > 0);
}

/** A player's most stars on each level of a mode that they have cleared, by the level's number. */
export function starsByLevel(levels: readonly ClearedLevel[], key: ProgressKey): Map<number, number> {
  const stars = new Map<number, number>();
  for (const row of numbered(levels, key))
    stars.set(row.number, Math.max(row.stars, stars.get(row.number) ?? 0));
  return stars;
}

/** A mode's worlds, with the levels that earlier rules had opened for a player. */
export function worldsFor(levels: readonly ClearedLevel[], key: ProgressKey): readonly World[] {
  const { worlds = [], openedBy } = modeOf(key);
  if (!openedBy) return worlds;
  const opened = new Set(numbered(levels, key).flatMap((row) => openedBy(row.number, row.rulesVersion ?? 1)));
  return worlds.map((world) => ({ ...world, keptOpen: world.levels.filter((level) => opened.has(level)) }));
}
