import { signal } from '@preact/signals';
import { gameOf, modeOf } from '#shared/catalog';
import { isAssisted } from '#shared/engine/assists';
import { assistsUsed, recordingOf, type Run } from '#shared/engine/run';
import type { Entry } from '#shared/saved/entries';
import { canBeListed } from '#shared/saved/highscores';
import { DEFAULT_NAME } from '#shared/saved/player-name';
import { clearedKeyOf, levelsClearedBy, levelsClearedIn, type ClearedLevel } from '#shared/saved/progress';
import { isSameStart, type KeptRun, type Purpose } from '#shared/saved/runs';
import type { SavedData } from '../state/saved-data';
import { simulate } from './simulate';

/** What names a run, and says whose it is and what it counts toward. */
type RunKey = Omit<KeptRun, 'recording' | 'changed'>;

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

/** A run's entry, were it to end now; `undefined` if it has earned nothing. */
function entryOf({ id, player, purpose }: RunKey, run: Run, name: string): Entry | undefined {
  const { counts, score, level, cleared, ticks, stars, records, tries } = run.rules.outcome(run.state);
  const { mode } = run.setup;
  const assisted = assistsUsed(run).some(isAssisted);
  const now = new Date();
  const result = { id, game: gameOf(run.setup.game).id, mode, assisted, score, level, cleared, ticks };
  const entry = {
    ...result,
    date: now.toISOString(),
    player,
    name,
    stars,
    ...(tries !== undefined && { tries }),
    isListed: false,
    changed: now.getTime(),
  };
  if (purpose.kind === 'daily') return counts ? { ...entry, day: purpose.day } : undefined;
  if (purpose.kind === 'practice' || !(counts || run.rules.phase(run.state) === 'over')) return undefined;
  const isListed = counts && canBeListed(run.setup);
  return { ...entry, records, isListed, ...(isListed && { replay: recordingOf(run) }) };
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
  saveUnfinished({ id, player, purpose, keepsSeed }: RunKey, run: Run): void {
    const recording = recordingOf(run);
    const kept = this.saved.rows.runs.peek().find((each) => each.id === id);
    const before = kept && isSameStart(kept.recording, recording) ? kept.recording : undefined;
    // A fresh recording wins by its date, even after the clock has been set back.
    const changed = kept && !before ? Math.max(Date.now(), kept.changed + 1) : Date.now();
    const levels = this.newlyCleared({ id, player, purpose }, run);
    const stars = levels.length > 0 && { levels };
    if (!before || !recording.inputs.startsWith(before.inputs)) {
      this.saved.save({ runs: [{ id, player, purpose, keepsSeed, recording, changed }], ...stars });
    } else if (recording.ticks > before.ticks) {
      const inputs = recording.inputs.slice(before.inputs.length);
      this.saved.save({
        additions: [{ id, from: before.ticks, ticks: recording.ticks, inputs, changed }],
        ...stars,
      });
    }
  }

  /** The one way in which a run ends. Its result and its end are one change, so no crash can part them. */
  end(key: RunKey, run: Run): void {
    const owner = this.saved.allPlayers.peek().find(({ id }) => id === key.player);
    const entry = entryOf(key, run, owner?.name ?? DEFAULT_NAME);
    if (entry?.isListed) this.lastListed.value = entry.id;
    const levels = [...this.newlyCleared(key, run), ...(entry ? levelsClearedBy(entry) : [])];
    this.saved.save({
      ...(entry && { entries: [entry], levels }),
      endedRuns: [{ id: key.id, changed: Date.now() }],
    });
  }

  /** Ends the kept runs that a fresh start replaces, and counts what they have earned. */
  async endReplacedRuns(slot: RunSlot): Promise<void> {
    const runs = this.runsIn(slot);
    this.replaced.value = [...this.replaced.peek(), ...runs.map(({ id }) => id)];
    for (const kept of runs) {
      // Practice earns nothing, and its own maps may no longer be playable.
      if (slot.kind === 'practice') this.saved.save({ endedRuns: [{ id: kept.id, changed: Date.now() }] });
      else this.end(kept, (await simulate(modeOf(slot).rules, kept.recording)).toRun());
    }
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
