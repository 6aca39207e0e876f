import { signal } from '@preact/signals';
import { gameOf, type GameId } from '#shared/catalog';
import type { Rules } from '#shared/engine/rules';
import { assistsUsed, recordingOf, type Run } from '#shared/engine/run';
import { isAssisted } from '#shared/engine/setup';
import type { Result } from '#shared/saved/fields';
import { addEntries } from '#shared/saved/highscores';
import { countDaily, countRun } from '#shared/saved/progress';
import { dropRun, runsReplacedBy, type KeptRun, type Purpose } from '#shared/saved/runs';
import { saved, update } from '../app/saved';
import { simulate } from './simulate';

/** The id of the ordinary run that was counted last, since the arcade started. */
export const lastCounted = signal<string | undefined>(undefined);

function isCounted(id: string): boolean {
  return saved.progress.value.counted.includes(id) || saved.highscores.value.entries.some((e) => e.id === id);
}

/** A game's runs that can be continued. A crash may have left one in the file that is counted already. */
export function keptRunsOf(game: GameId): KeptRun[] {
  return saved.runs.value.runs.filter(({ id, recording }) => recording.setup.game === game && !isCounted(id));
}

/** A run as the tables list it, were it to end now. */
function resultOf(id: string, run: Run): Result {
  const { score, level, cleared, ticks } = run.rules.outcome(run.state);
  const game = gameOf(run.setup.game).id;
  const assisted = assistsUsed(run).some(isAssisted);
  return {
    id,
    game,
    mode: run.setup.mode,
    assisted,
    score,
    level,
    cleared,
    ticks,
    date: new Date().toISOString(),
  };
}

function record(id: string, purpose: Purpose, run: Run): void {
  const { counts, stars, records } = run.rules.outcome(run.state);
  const result = resultOf(id, run);
  if (purpose.kind === 'daily' && counts) {
    update('progress', (progress) => countDaily(progress, result, purpose.day));
  }
  if (purpose.kind !== 'ranked') return;
  if (counts) {
    lastCounted.value = id;
    const replay = recordingOf(run);
    update('highscores', (scores) =>
      addEntries(scores, [{ ...result, name: scores.lastName, stars, replay }]),
    );
  }
  if (counts || run.rules.phase(run.state) === 'over') {
    update('progress', (progress) => countRun(progress, result, records));
  }
}

/** The one way in which a run ends: what it earned is counted, once, and it can no longer be continued. */
export function countResult({ id, purpose }: Pick<KeptRun, 'id' | 'purpose'>, run: Run): void {
  if (!isCounted(id)) record(id, purpose, run);
  update('runs', (runs) => dropRun(runs, id));
}

/** Ends the kept runs that a fresh start of this kind replaces. */
export async function endRivals(rules: Rules, game: GameId, kind: Purpose['kind']): Promise<void> {
  for (const rival of runsReplacedBy(saved.runs.peek(), game, kind)) {
    // Practice earns nothing, and its own maps may no longer be playable.
    if (kind === 'practice') update('runs', (runs) => dropRun(runs, rival.id));
    else countResult(rival, (await simulate(rules, rival.recording)).toRun());
  }
}
