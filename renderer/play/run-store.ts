import { signal } from '@preact/signals';
import { modeOf } from '#shared/catalog';
import { recordingOf, type Run } from '#shared/engine/run';
import { levelsClearedBy } from '#shared/saved/progress';
import { isSameStart, type KeptRun, type Purpose } from '#shared/saved/runs';
import type { SavedData } from '../state/saved-data';
import { dailySoFar, newlyCleared, newOwnBests } from './earnings';
import { entriesOf, type RunKey } from './entries';
import type { GoalWatcher } from './goal-watcher';
import { simulate } from './simulate';

/** A player keeps one run of each kind in each mode, so that practice never ends a ranked run. */
export interface RunSlot {
  player: string;
  game: string;
  mode: string;
  kind: Purpose['kind'];
}

/** Where a run is kept. */
export function slotOf(
  { player, purpose }: Pick<RunKey, 'player' | 'purpose'>,
  { game, mode }: { game: string; mode: string },
): RunSlot {
  return { player, game, mode, kind: purpose.kind };
}

/** Where runs go: among the kept ones while they are unfinished, and to the entries when they end. */
export class RunStore {
  /** The id of the run that was listed last, since the arcade started. */
  readonly lastListed = signal<string | undefined>(undefined);
  /** The ids of the kept runs that have been replaced. Counting one takes a moment, in which it must not go on. */
  private readonly replaced = signal<readonly string[]>([]);

  constructor(private readonly saved: SavedData) {}

  /** The runs of a game that a player can continue, the one last played first. */
  keptRunsOf(game: string, player = this.saved.player.value.id): KeptRun[] {
    const { runs, entries } = this.saved.rows;
    const hasEnded = (id: string): boolean =>
      this.replaced.value.includes(id) || entries.value.some((entry) => entry.id === id);
    return runs.value
      .filter((run) => run.player === player && run.recording.setup.game === game && !hasEnded(run.id))
      .sort((a, b) => b.changed - a.changed);
  }

  /** The kept runs that a fresh start would end. Two machines that share their files may leave more than one. */
  runsIn({ player, game, mode, kind }: RunSlot): KeptRun[] {
    return this.keptRunsOf(game, player).filter(
      ({ purpose, recording }) => purpose.kind === kind && recording.setup.mode === mode,
    );
  }

  /** Saves a run so that it can be continued: whole the first time, and then only what it has gained. */
  saveUnfinished({ id, player, purpose, keepsSeed, seats }: RunKey, run: Run, isPaused = false): void {
    const recording = recordingOf(run);
    const kept = this.saved.rows.runs.peek().find((each) => each.id === id);
    const before = kept && isSameStart(kept.recording, recording) ? kept.recording : undefined;
    // A fresh recording wins by its date, even after the clock has been set back.
    const changed = kept && !before ? Math.max(Date.now(), kept.changed + 1) : Date.now();
    const levels = newlyCleared(this.saved, { id, player, purpose }, run);
    const earned = {
      ...(levels.length > 0 && { levels }),
      ...newOwnBests(this.saved, { id, player, purpose }, run),
      ...dailySoFar(this.saved, { id, player, purpose }, run, isPaused),
    };
    if (!before || !recording.inputs.startsWith(before.inputs)) {
      this.saved.save({
        runs: [{ id, player, purpose, keepsSeed, ...(seats && { seats }), recording, changed }],
        ...earned,
      });
    } else if (recording.ticks > before.ticks) {
      const inputs = recording.inputs.slice(before.inputs.length);
      this.saved.save({
        additions: [{ id, from: before.ticks, ticks: recording.ticks, inputs, changed }],
        ...earned,
      });
    } else if (earned.entries) {
      this.saved.save(earned);
    }
  }

  /** Saves how far a run has got toward the goals, if that is further than before. */
  saveGoals(watcher: GoalWatcher): void {
    const goals = watcher.marksBeyond(this.saved.rows.goals.peek(), Date.now());
    if (goals.length > 0) this.saved.save({ goals });
  }

  /** The one way in which a run ends. Its result and its end are one change, so no crash can part them. */
  end(key: RunKey, run: Run): void {
    const entries = entriesOf(key, run, this.saved.allPlayers.peek());
    if (entries.some(({ isListed }) => isListed)) this.lastListed.value = key.id;
    const levels = [...newlyCleared(this.saved, key, run), ...entries.flatMap(levelsClearedBy)];
    this.saved.save({
      ...(entries.length > 0 && { entries, levels }),
      ...newOwnBests(this.saved, key, run),
      endedRuns: [{ id: key.id, changed: Date.now() }],
    });
  }

  /** Ends the kept runs that a fresh start replaces, and counts what they have earned. */
  async endReplacedRuns(slot: RunSlot): Promise<void> {
    const runs = this.runsIn(slot);
    this.replaced.value = [...this.replaced.peek(), ...runs.map(({ id }) => id)];
    for (const kept of runs) {
      // Practice earns nothing, an own set's bests are saved already, and their maps may no longer be playable.
      if (slot.kind === 'practice' || slot.kind === 'own')
        this.saved.save({ endedRuns: [{ id: kept.id, changed: Date.now() }] });
      else this.end(kept, (await simulate(modeOf(slot).rules, kept.recording)).toRun());
    }
  }
}
