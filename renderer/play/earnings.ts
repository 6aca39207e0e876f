// What a run has earned on its way, and that is not saved yet.
import { gameOf, modeOf } from '#shared/catalog';
import { isAssisted } from '#shared/engine/assists';
import { assistsUsed, type Run } from '#shared/engine/run';
import type { Change } from '#shared/saved/household';
import { clearedKeyOf, levelsClearedIn, type ClearedLevel } from '#shared/saved/progress';
import { ownBestKeyOf } from '#shared/saved/shelf';
import type { SavedData } from '../state/saved-data';
import { entriesOf, type RunKey } from './entries';

/**
 * What an unfinished daily challenge has earned, at a pause and at each new medal. It is an entry beside the run's
 * own, which would end the run; and another once it is late, so that a medal from the day itself stands.
 */
export function dailySoFar(
  saved: SavedData,
  key: RunKey,
  run: Run,
  isPaused: boolean,
): Pick<Change, 'entries'> {
  if (key.purpose.kind !== 'daily' || !key.purpose.medals) return {};
  const [result] = entriesOf(key, run, saved.allPlayers.peek());
  if (!result) return {};
  const entry = { ...result, id: `${key.id}+${result.isLate ? 'late' : 'left'}` };
  const { score = 0, stars = 0 } = saved.rows.entries.peek().findLast(({ id }) => id === entry.id) ?? {};
  return entry.stars > stars || (isPaused && entry.score > score) ? { entries: [entry] } : {};
}

/** The bests that a run of an own set has made, if there are any that are not saved yet. */
export function newOwnBests(
  saved: SavedData,
  { player, purpose }: RunKey,
  run: Run,
): Pick<Change, 'ownBests'> {
  const scores = purpose.kind === 'own' ? (modeOf(run.setup).ownLevels?.scoresIn(run.state) ?? []) : [];
  if (scores.length === 0) return {};
  const known = new Map(saved.rows.ownBests.peek().map((row) => [ownBestKeyOf(row), row.score]));
  const whose = { player, game: gameOf(run.setup.game).id, assisted: assistsUsed(run).some(isAssisted) };
  const ownBests = scores
    .map((score) => ({ ...whose, ...score, changed: Date.now() }))
    .filter((row) => row.score > (known.get(ownBestKeyOf(row)) ?? -1));
  return ownBests.length > 0 ? { ownBests } : {};
}

/** The levels that a ranked run has cleared on its way, and that are not saved yet. */
export function newlyCleared(saved: SavedData, { id, player, purpose }: RunKey, run: Run): ClearedLevel[] {
  if (purpose.kind !== 'ranked') return [];
  const known = saved.rows.levels.peek().filter((row) => row.id === id);
  const keys = new Set(known.map(clearedKeyOf));
  return levelsClearedIn(run, { id, player, changed: Date.now() }).filter(
    (row) => !keys.has(clearedKeyOf(row)),
  );
}
