import { signal } from '@preact/signals';
import { gameOf, modeOf } from '#shared/catalog';
import { isAssisted } from '#shared/engine/assists';
import { assistsUsed, recordingOf, type Run } from '#shared/engine/run';
import type { Change } from '#shared/saved/household';
import { clearedKeyOf, levelsClearedBy, levelsClearedIn, type ClearedLevel } from '#shared/saved/progress';
import { isSameStart, type KeptRun, type Purpose } from '#shared/saved/runs';
import { ownBestKeyOf } from '#shared/saved/shelf';
import type { SavedData } from '../state/saved-data';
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
    const levels = this.newlyCleared({ id, player, purpose }, run);
    const earned = {
      ...(levels.length > 0 && { levels }),
      ...this.newOwnBests({ id, player, purpose }, run),
      ...this.dailySoFar({ id, player, purpose }, run, isPaused),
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
    const levels = [...this.newlyCleared(key, run), ...entries.flatMap(levelsClearedBy)];
    this.saved.save({
      ...(entries.length > 0 && { entries, levels }),
      ...this.newOwnBests(key, run),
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

  /**
   * What an unfinished daily challenge has earned, at a pause and at each new medal. It is an entry beside the run's
   * own, which would end the run; and another once it is late, so that a medal from the day itself stands.
   */
  private dailySoFar(key: RunKey, run: Run, isPaused: boolean): Pick<Change, 'entries'> {
    if (key.purpose.kind !== 'daily' || !key.purpose.medals) return {};
    const [result] = entriesOf(key, run, this.saved.allPlayers.peek());
    if (!result) return {};
    const entry = { ...result, id: `${key.id}+${result.isLate ? 'late' : 'left'}` };
    const { score = 0, stars = 0 } =
      this.saved.rows.entries.peek().findLast(({ id }) => id === entry.id) ?? {};
    return entry.stars > stars || (isPaused && entry.score > score) ? { entries: [entry] } : {};
  }

  /** The bests that a run of an own set has made, if there are any that are not saved yet. */
  private newOwnBests({ player, purpose }: RunKey, run: Run): Pick<Change, 'ownBests'> {
    const scores = purpose.kind === 'own' ? (modeOf(run.setup).ownLevels?.scoresIn(run.state) ?? []) : [];
    if (scores.length === 0) return {};
    const known = new Map(this.saved.rows.ownBests.peek().map((row) => [ownBestKeyOf(row), row.score]));
    const whose = { player, game: gameOf(run.setup.game).id, assisted: assistsUsed(run).some(isAssisted) };
    const ownBests = scores
      .map((score) => ({ ...whose, ...score, changed: Date.now() }))
      .filter((row) => row.score > (known.get(ownBestKeyOf(row)) ?? -1));
    return ownBests.length > 0 ? { ownBests } : {};
  }

  /** The levels that a ranked run has cleared on its way, and that are not saved yet. */
  private newlyCleared({ id, player, purpose }: RunKey, run: Run): ClearedLevel[] {
    if (purpose.kind !== 'ranked') return [];
    const known = this.saved.rows.levels.peek().filter((row) => row.id === id);
    const keys = new Set(known.map(clearedKeyOf));
    return levelsClearedIn(run, { id, player, changed: Date.now() }).filter(
      (row) => !keys.has(clearedKeyOf(row)),
    );
  }
}
