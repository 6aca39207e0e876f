import * as v from 'valibot';
import { medalScoresSchema } from '../engine/medals';
import type { Recording } from '../engine/run';
import { countSchema } from '../engine/setup';
import { daySchema } from './fields';
import { playableSchema } from './recording';
import { changedSchema, idOf, idSchema, latest, mergeRows } from './rows';
import { seatsSchema } from './seats';

/** After so many others, a run that earned nothing could come back from an old copy, which harms nobody. */
const REMEMBERED_ENDS = 200;

/** The fields of a kept run in every version. */
export const keptRunFields = {
  id: idSchema,
  purpose: v.variant('kind', [
    v.object({ kind: v.literal('ranked') }),
    v.object({ kind: v.literal('practice') }),
    v.object({ kind: v.literal('own'), set: idSchema }),
    v.object({
      kind: v.literal('daily'),
      day: daySchema,
      /** Absent from a run of version 1. */
      medals: v.optional(medalScoresSchema),
      /** Set if its day had passed when it began. */
      isPast: v.optional(v.boolean()),
    }),
  ]),
  /** Whether its seed was given, so that a restart uses it again. */
  keepsSeed: v.optional(v.boolean()),
  recording: playableSchema,
};

/** Parses a {@link KeptRun}. */
export const keptRunSchema = v.strictObject({
  player: idSchema,
  changed: changedSchema,
  ...keptRunFields,
  /** Present if it began with a line-up. */
  seats: v.optional(seatsSchema),
});

/** An unfinished run that can be continued. */
export type KeptRun = v.InferOutput<typeof keptRunSchema>;

/** What a run counts toward: the highscores, nothing, the bests of a set on the shelf, or one day's challenge. */
export type Purpose = KeptRun['purpose'];

/** Parses an {@link EndedRun}. */
export const endedRunSchema = v.strictObject({ id: idSchema, changed: changedSchema });

/** That a run can no longer be continued, whatever an older copy of it says. */
export type EndedRun = v.InferOutput<typeof endedRunSchema>;

/** Parses a {@link RunAddition}. */
export const runAdditionSchema = v.strictObject({
  id: idSchema,
  /** The ticks that the kept run must have, for this to follow on. */
  from: countSchema,
  ticks: countSchema,
  inputs: v.string(),
  changed: changedSchema,
});

/** What a run has gained since it was last saved: all that an autosave writes. */
export type RunAddition = v.InferOutput<typeof runAdditionSchema>;

/** Whether two recordings of one run begin at the same place. They do not once it has been recorded afresh. */
export function isSameStart({ setup: a }: Recording, { setup: b }: Recording): boolean {
  return a.level === b.level && a.seed === b.seed;
}

/** The copy of a kept run that has got further. */
export function pickRun(first: KeptRun, second: KeptRun): KeptRun {
  const lead = first.recording.ticks - second.recording.ticks;
  if (lead === 0 || !isSameStart(first.recording, second.recording)) return latest(first, second);
  return lead > 0 ? first : second;
}

/** The runs, with an addition made to the one that it follows on from. */
export function extendRun(runs: readonly KeptRun[], addition: RunAddition): readonly KeptRun[] {
  const { id, from, ticks, inputs, changed } = addition;
  return runs.map((run) => {
    const { recording } = run;
    if (run.id !== id || recording.ticks !== from) return run;
    return { ...run, changed, recording: { ...recording, ticks, inputs: recording.inputs + inputs } };
  });
}

/** The latest of both lists. */
export function mergeEndedRuns(ended: readonly EndedRun[], added?: readonly EndedRun[]): readonly EndedRun[] {
  const all = mergeRows(ended, added, idOf, latest);
  if (all.length <= REMEMBERED_ENDS) return all;
  return all.toSorted((a, b) => a.changed - b.changed).slice(-REMEMBERED_ENDS);
}
