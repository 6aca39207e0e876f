import * as v from 'valibot';
import { MEGABYTE } from '../files/size-limit';
import { daySchema, runIdSchema } from './fields';
import type { Format } from './format';
import { playableSchema } from './recording';

const purposeSchema = v.variant('kind', [
  v.object({ kind: v.literal('ranked') }),
  v.object({ kind: v.literal('practice') }),
  v.object({ kind: v.literal('daily'), day: daySchema }),
]);

/** What a run counts toward: the highscores, nothing, or one day's challenge. */
export type Purpose = v.InferOutput<typeof purposeSchema>;

const keptRunSchema = v.object({
  id: runIdSchema,
  purpose: purposeSchema,
  /** Whether its seed was given, so that a restart uses it again. */
  keepsSeed: v.optional(v.boolean()),
  recording: playableSchema,
});

/** An unfinished run that can be continued. */
export type KeptRun = v.InferOutput<typeof keptRunSchema>;

const runsSchema = v.object({ runs: v.array(keptRunSchema) });

/** The unfinished runs, the one last played first. */
export type Runs = v.InferOutput<typeof runsSchema>;

/** `runs.json`. */
export const runsFormat: Format<Runs> = {
  version: 1,
  maxBytes: 16 * MEGABYTE,
  schema: runsSchema,
  empty: { runs: [] },
};

/** The runs that a fresh start ends. A game keeps one of each kind, so practice never ends a ranked run. */
export function runsReplacedBy({ runs }: Runs, game: string, kind: Purpose['kind']): KeptRun[] {
  return runs.filter((run) => run.recording.setup.game === game && run.purpose.kind === kind);
}

/** Forgets a run. */
export function dropRun({ runs }: Runs, id: string): Runs {
  return { runs: runs.filter((run) => run.id !== id) };
}

/** Keeps a run, in place of any earlier copy of it. */
export function storeRun(runs: Runs, run: KeptRun): Runs {
  return { runs: [run, ...dropRun(runs, run.id).runs] };
}
