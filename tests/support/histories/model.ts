// What the arcade has promised to keep, known without any of the code that keeps it.
import { expect } from 'vitest';
import { tableIdOf } from '#shared/saved/fields';
import { starsByLevel } from '#shared/saved/progress';
import { statisticsOf } from '#shared/saved/statistics';

const ABSENT = 'absent';

/** Whose a result is, under what name, and whether it is cleared. */
export const stateOf = ({ player, name, isHidden = false }) => JSON.stringify([player, name, isHidden]);

/** Facts by key, each with the values that it may have now. */
export class Model {
  /** What a restart may find. */
  private readonly possible = new Map<string, Set<string>>();
  /** What this life has done and the disk has not acknowledged. */
  private readonly unacknowledged = new Map<string, string>();
  /** The runs that have been started. */
  private readonly runs = new Set<string>();

  private set(key: string, value: string) {
    this.possible.set(key, (this.possible.get(key) ?? new Set([ABSENT])).add(value));
    this.unacknowledged.set(key, value);
  }

  setResult(id: string, state: string) {
    this.set(`result ${id}`, state);
    this.set(`run ${id}`, 'safe');
    this.runs.add(id);
  }

  /** A run that is safe can be continued, or else has its result. */
  keepRun(id: string) {
    this.set(`run ${id}`, 'safe');
    this.runs.add(id);
  }

  keepDraft(text: string) {
    this.set(`draft ${text}`, 'kept');
  }

  /** The player has changed or discarded this work, so nothing is owed on it. */
  releaseDraft(text: string) {
    this.possible.delete(`draft ${text}`);
    this.unacknowledged.delete(`draft ${text}`);
  }

  acknowledge() {
    for (const [key, value] of this.unacknowledged) this.possible.set(key, new Set([value]));
    this.unacknowledged.clear();
  }

  die() {
    this.unacknowledged.clear();
  }

  /** Checks what an arcade that could read all of its files holds. */
  check({ saved, runs }) {
    const { entries, levels, drafts, runs: kept } = saved.household.peek();
    const found = new Map([
      ...kept.map(({ id }) => [`run ${id}`, 'safe']),
      ...entries.map(({ id }) => [`run ${id}`, 'safe']),
      ...entries.map((entry) => [`result ${entry.id}`, stateOf(entry)]),
      ...drafts.map(({ work }) => [`draft ${work?.text}`, 'kept']),
    ]);
    const broken = [...this.possible].flatMap(([key, values]) => {
      const owed = this.unacknowledged.has(key) ? [this.unacknowledged.get(key)] : [...values];
      const value = found.get(key) ?? ABSENT;
      return owed.includes(value) ? [] : `${key} is ${value}, not ${owed.join(' or ')}`;
    });

    for (const entry of entries) {
      const stars = starsByLevel(levels, entry).get(entry.level) ?? 0;
      if (stars < entry.stars) broken.push(`${entry.id} has lost its stars`);
      if (!this.runs.has(entry.id)) broken.push(`${entry.id} was never played`);
      if (runs.keptRunsOf(entry.game, entry.player).some(({ id }) => id === entry.id))
        broken.push(`${entry.id} could be counted again`);
    }
    const tables = new Map(entries.map((entry) => [tableIdOf(entry), entry]));
    const played = [...tables.values()].reduce((sum, key) => sum + statisticsOf(entries, [], key).played, 0);
    if (played !== new Set(entries.map(({ id }) => id)).size) broken.push(`${played} games are counted`);
    expect(broken).toEqual([]);
  }
}
