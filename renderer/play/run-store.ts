import { signal } from '@preact/signals';
import { gameOf, modeOf } from '#shared/catalog';
import { isAssisted } from '#shared/engine/assists';
import { assistsUsed, recordingOf, type Run } from '#shared/engine/run';
import type { Result } from '#shared/saved/fields';
import { addEntries } from '#shared/saved/highscores';
import { countDaily, countRun } from '#shared/saved/progress';
import { dropRun, runsReplacedBy, storeRun, type KeptRun, type Purpose } from '#shared/saved/runs';
import type { SavedData } from '../state/saved-data';
import { simulate } from './simulate';

/** What names a run, and says what it counts toward. */
type RunKey = Omit<KeptRun, 'recording'>;

/** A run as the tables list it, were it to end now. */
function resultOf(id: string, run: Run): Result {
  const { score, level, cleared, ticks } = run.rules.outcome(run.state);
  const game = gameOf(run.setup.game).id;
  const assisted = assistsUsed(run).some(isAssisted);
  const date = new Date().toISOString();
  return { id, game, mode: run.setup.mode, assisted, score, level, cleared, ticks, date };
}

/** Where runs go: among the kept ones while they are unfinished, and to the tables when they end. */
export class RunStore {
  /** The id of the ranked run that was listed last, since the arcade started. */
  readonly lastListed = signal<string | undefined>(undefined);

  constructor(private readonly saved: SavedData) {}

  /** A game's runs that can be continued. A crash may have left one in the file that is counted already. */
  keptRunsOf(game: string): KeptRun[] {
    const { runs } = this.saved.runs.value;
    return runs.filter(({ id, recording }) => recording.setup.game === game && !this.isCounted(id));
  }

  /** Saves a run so that it can be continued. */
  saveUnfinished({ id, purpose, keepsSeed }: RunKey, run: Run): void {
    this.saved.update('runs', (runs) =>
      storeRun(runs, { id, purpose, keepsSeed, recording: recordingOf(run) }),
    );
  }

  /** The one way in which a run ends: what it earned is counted, once, and it can no longer be continued. */
  end({ id, purpose }: RunKey, run: Run): void {
    if (!this.isCounted(id)) this.count(id, purpose, run);
    this.saved.update('runs', (runs) => dropRun(runs, id));
  }

  /** Ends the kept runs that a fresh start of this kind replaces. */
  async endReplacedRuns(game: string, kind: Purpose['kind']): Promise<void> {
    for (const kept of runsReplacedBy(this.saved.runs.peek(), game, kind)) {
      // Practice earns nothing, and its own maps may no longer be playable.
      if (kind === 'practice') this.saved.update('runs', (runs) => dropRun(runs, kept.id));
      else this.end(kept, (await simulate(modeOf(kept.recording.setup).rules, kept.recording)).toRun());
    }
  }

  private isCounted(id: string): boolean {
    const { progress, highscores } = this.saved;
    return progress.value.counted.includes(id) || highscores.value.entries.some((entry) => entry.id === id);
  }

  private count(id: string, purpose: Purpose, run: Run): void {
    const { update } = this.saved;
    const { counts, stars, records } = run.rules.outcome(run.state);
    const result = resultOf(id, run);
    if (purpose.kind === 'daily' && counts) {
      update('progress', (progress) => countDaily(progress, result, purpose.day));
    }
    if (purpose.kind !== 'ranked') return;
    if (counts) {
      this.lastListed.value = id;
      const replay = recordingOf(run);
      update('highscores', (scores) =>
        addEntries(scores, [{ ...result, name: scores.lastName, stars, replay }]),
      );
    }
    if (counts || run.rules.phase(run.state) === 'over') {
      update('progress', (progress) => countRun(progress, result, records));
    }
  }
}
