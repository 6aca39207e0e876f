// The household's own level sets, and each player's bests on their levels.
import * as v from 'valibot';
import { gameIdSchema } from '../catalog';
import { countSchema } from '../engine/setup';
import { longHashOf } from '../files/hash';
import { MEGABYTE } from '../files/size-limit';
import { changedSchema, edited, idSchema, latest } from './rows';

/** The most sets on the shelf, and the most characters in all of them together. */
export const SHELF_LIMITS = { sets: 200, characters: 8 * MEGABYTE };

/** Parses a {@link ShelvedSet}. */
export const shelvedSetSchema = v.strictObject({
  /** Made from its text. A changed set is a new row, so two machines that change one set keep both changes. */
  id: idSchema,
  game: gameIdSchema,
  /** The name of its file. */
  name: v.string(),
  /** Absent once it has been removed or replaced. */
  text: v.optional(v.string()),
  /** Set if it has changes that no file has. */
  isOnlyHere: v.optional(v.boolean()),
  changed: changedSchema,
});

/** A level set that was made or opened here. It belongs to the whole household. */
export type ShelvedSet = v.InferOutput<typeof shelvedSetSchema>;

/** One that is on the shelf now. */
export type PresentSet = ShelvedSet & { text: string };

/** Whether a set is still on the shelf. */
export function isOnShelf(set: ShelvedSet): set is PresentSet {
  return set.text !== undefined;
}

/** The id of the set that has this text. */
export function setIdOf(game: string, text: string): string {
  return longHashOf(game + text);
}

/** A set as it is once it has left the shelf. */
export function removed(set: ShelvedSet, now: number): ShelvedSet {
  return edited(set, { text: undefined, isOnlyHere: undefined }, now);
}

/** Whether these sets are within the shelf's limits. */
export function fitsOnShelf(sets: readonly ShelvedSet[]): boolean {
  const present = sets.filter(isOnShelf);
  const characters = present.reduce((sum, { text }) => sum + text.length, 0);
  return present.length <= SHELF_LIMITS.sets && characters <= SHELF_LIMITS.characters;
}

/** A set's name as the shelf shows it. */
export function titleOf(name: string): string {
  return name.replace(/\.txt$/i, '');
}

/** Parses an {@link OwnBest}. */
export const ownBestSchema = v.strictObject({
  player: idSchema,
  game: gameIdSchema,
  /** The level's id, which is the same in whichever set it stands. */
  level: idSchema,
  assisted: v.boolean(),
  score: countSchema,
  changed: changedSchema,
});

/** That a player has cleared an own level, and with how many points at best. */
export type OwnBest = v.InferOutput<typeof ownBestSchema>;

/** What tells one best from the others. */
export function ownBestKeyOf({ player, game, level, assisted }: OwnBest): string {
  return [player, game, level, assisted].join('/');
}

/** The true one of two copies of a best. */
export function pickOwnBest(first: OwnBest, second: OwnBest): OwnBest {
  if (first.score === second.score) return latest(first, second);
  return first.score > second.score ? first : second;
}

/** A player's best on each own level of a game, by the level's id: the one without assists, if there is one. */
export function bestsOf(rows: readonly OwnBest[], player: string, game: string): Map<string, OwnBest> {
  const own = rows.filter((row) => row.player === player && row.game === game);
  return new Map(own.sort((a, b) => Number(b.assisted) - Number(a.assisted)).map((row) => [row.level, row]));
}
