import * as v from 'valibot';
import { modeOf } from '../catalog';
import { countSchema } from '../engine/setup';
import { daySchema, isPossible, nameSchema, recordsSchema, resultFields, starsSchema } from './fields';
import { pairSchema } from './pairs';
import { replaySchema } from './recording';
import { changedSchema, edited, idSchema } from './rows';

/** Parses an {@link Entry}. */
export const entrySchema = v.pipe(
  v.strictObject({
    ...resultFields,
    /** The id of the player who owns it. */
    player: idSchema,
    /** The name that a table shows, which may be a guest's. */
    name: nameSchema,
    /** In a daily challenge, its medal. */
    stars: starsSchema,
    /** Whether it competes in its table. A daily, a match and a failed level do not. */
    isListed: v.boolean(),
    /** Set while its player has cleared it. */
    isHidden: v.optional(v.boolean()),
    /** Present if it was that day's challenge. */
    day: v.optional(daySchema),
    /** Set if that day had passed, so that it does not count for the streak. */
    isLate: v.optional(v.literal(true)),
    /** Absent from a daily, and from version 1, whose games are counted in a tally. */
    records: v.optional(recordsSchema),
    /** In a mode that counts them. An older entry has none until its replay has been played. */
    tries: v.optional(countSchema),
    /** Present if it is from a game for two. */
    pair: v.optional(pairSchema),
    changed: changedSchema,
    replay: v.optional(replaySchema),
  }),
  v.check((entry) => isPossible(entry)),
);

/** One game that was counted. None is ever dropped, so tables, statistics and streaks can be merged. */
export type Entry = v.InferOutput<typeof entrySchema>;

/** Whether an entry is one of a run's. Any but its first has the run's id and a suffix that begins with `+`. */
export function isFromRun({ id }: Entry, runId: string): boolean {
  return id === runId || id.startsWith(`${runId}+`);
}

/** A change of an entry. It need not carry the replay, which merging keeps. */
export function editedEntry(entry: Entry, changes: Partial<Entry>, now: number): Entry {
  return edited(entry, { ...changes, replay: undefined }, now);
}

/** Whether an entry was saved before its mode counted tries, and has not been given them since. */
export function lacksTries(entry: Entry): boolean {
  return entry.tries === undefined && modeOf(entry).countsTries === true;
}

/** An entry with the replay and the tries that only another copy of it has; itself, if it gains nothing. */
export function completedFrom(entry: Entry, copy: Entry): Entry {
  if (copy.date !== entry.date) return entry;
  const gainsReplay = !entry.replay && copy.replay !== undefined;
  const gainsTries = lacksTries(entry) && copy.tries !== undefined && copy.cleared === entry.cleared;
  if (!gainsReplay && !gainsTries) return entry;
  return { ...entry, ...(gainsReplay && { replay: copy.replay }), ...(gainsTries && { tries: copy.tries }) };
}

/** The true one of two copies of an entry. A run that went on longer elsewhere replaces its earlier end. */
export function pickEntry(first: Entry, second: Entry): Entry {
  const lead =
    first.ticks - second.ticks ||
    Number(first.isListed) - Number(second.isListed) ||
    first.changed - second.changed;
  return lead > 0 ? completedFrom(first, second) : completedFrom(second, first);
}
