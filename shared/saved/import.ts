import { completedFrom, lacksTries, type Entry } from './entries';
import { goalMarkKeyOf } from './goal-marks';
import { applyChange, EMPTY_HOUSEHOLD, type Household } from './household';
import { isUnused, type Targets } from './import-targets';
import { allPlayers, FIRST_PLAYER, freeFace, freeName, isPresent, type Player } from './players';
import { clearedKeyOf } from './progress';
import { edited, idOf, type Row } from './rows';
import { withPlayerIds } from './seats';
import { isPreference, settingKeyOf } from './settings';
import { isOnShelf, ownBestKeyOf, type ShelvedSet } from './shelf';
import { tallyKeyOf } from './statistics';

/** What an import would add for one player of an export. */
export interface Arrival {
  source: Player;
  /** The player here who gets it. */
  target: Player;
  isNew: boolean;
  rows: Household;
}

type OwnedRow = Row & { player?: string; isHidden?: boolean };

/** The entries here whose tries an export's copies can tell. They keep their names, owners and `changed`. */
function completedEntries(ours: readonly Entry[], theirs: readonly Entry[]): Entry[] {
  const copies = new Map(theirs.map((entry) => [entry.id, entry]));
  return ours.filter(lacksTries).flatMap((entry) => {
    const completed = completedFrom(entry, copies.get(entry.id) ?? entry);
    return completed === entry ? [] : completed;
  });
}

function rowsFor(here: Household, file: Household, source: Player, target: Player, now: number): Household {
  const present = allPlayers(here.players, here.entries).filter(isPresent);
  const hasOwner = (row: OwnedRow): boolean => present.some(({ id }) => id === row.player);
  const isInSight = (row: OwnedRow): boolean => !row.isHidden && hasOwner(row);

  /** The source's rows as the target's, but for those that are in sight here and have nothing more to give. */
  function news<Item extends OwnedRow>(
    inFile: readonly Item[],
    onMachine: readonly Item[],
    keyOf: (row: Item) => string,
    givesMore: (theirs: Item, ours: Item) => boolean = () => false,
  ): Item[] {
    const known = new Map(onMachine.map((row) => [keyOf(row), row]));
    return inFile.flatMap((row) => {
      if (row.player !== source.id) return [];
      const theirs = { ...row, player: target.id };
      const ours = known.get(keyOf(theirs));
      if (ours && isInSight(ours) && !givesMore(theirs, ours)) return [];
      const player = ours && hasOwner(ours) ? ours.player : target.id;
      return { ...theirs, player, changed: Math.max(now, (ours?.changed ?? 0) + 1) };
    });
  }

  const hasPreferences = here.settings.some((row) => row.player === target.id && isPreference(row));
  const ended = new Set([...here.entries, ...here.endedRuns].map(idOf));
  const texts = new Set(here.drafts.filter(isInSight).map(({ work }) => work?.text));
  // A level that is here already changes owners only together with its entry.
  const [exported, cleared] = [new Set(file.entries.map(idOf)), new Set(here.levels.map(clearedKeyOf))];
  const levels = file.levels.filter((row) => exported.has(row.id) || !cleared.has(clearedKeyOf(row)));
  const entries = news(file.entries, here.entries, idOf, (theirs, ours) => theirs.isListed && !ours.isListed);
  const arriving = new Set(entries.map(idOf));
  const copies = file.entries.filter(({ id, player }) => player === source.id && !arriving.has(id));
  return {
    ...EMPTY_HOUSEHOLD,
    settings: hasPreferences ? [] : news(file.settings.filter(isPreference), here.settings, settingKeyOf),
    entries: [...entries, ...completedEntries(here.entries, copies)],
    levels: news(levels, here.levels, clearedKeyOf, (theirs, ours) => theirs.stars > ours.stars),
    tallies: news(file.tallies, here.tallies, tallyKeyOf, (theirs, ours) => theirs.played > ours.played),
    ownBests: news(file.ownBests, here.ownBests, ownBestKeyOf, (theirs, ours) => theirs.score > ours.score),
    goals: news(file.goals, here.goals, goalMarkKeyOf, (theirs, ours) => theirs.progress > ours.progress),
    runs: news(file.runs, here.runs, idOf).filter(({ id }) => !ended.has(id)),
    drafts: news(file.drafts, here.drafts, idOf, (_theirs, ours) => !ours.work).filter(
      ({ work }) => !texts.has(work?.text),
    ),
  };
}

/** The player who gets an export's player's rows, as they will be afterwards. */
function targetFor(here: Household, source: Player, id: string, now: number): Player {
  const players = allPlayers(here.players, here.entries);
  const others = players.filter((player) => player.id !== id);
  const found = players.find((player) => player.id === id);
  if (found && isPresent(found) && !isUnused(here, found)) return found;
  const { name, face } = found?.isRemoved ? found : source;
  const looks = { name: freeName(others, name), face: freeFace(others, face), isRemoved: false };
  return edited(found ?? { ...FIRST_PLAYER, id }, looks, now);
}

/** The sets of an export that are not on the shelf here. They belong to no player. */
export function newSetsIn(here: Household, file: Household, now: number): ShelvedSet[] {
  return file.sets.flatMap((theirs) => {
    const ours = here.sets.find(({ id }) => id === theirs.id);
    return ours && isOnShelf(ours) ? [] : { ...theirs, changed: Math.max(now, (ours?.changed ?? 0) + 1) };
  });
}

/** What an import would add for each player. It takes away nothing that is in sight here. */
export function planImport(
  here: Household,
  file: Household,
  targets: Targets,
  { now, newId }: { now: number; newId: () => string },
): Arrival[] {
  const arriving = file.players
    .filter(({ id }) => targets.has(id))
    .map((source) => ({ source, id: targets.get(source.id) ?? newId() }));
  const idHere = (player: string): string | undefined =>
    arriving.find(({ source }) => source.id === player)?.id;
  const runs = file.runs.map((run) =>
    run.seats ? { ...run, seats: withPlayerIds(run.seats, idHere) } : run,
  );
  let merged = here;
  return arriving.map(({ source, id }) => {
    const target = targetFor(merged, source, id, now);
    merged = applyChange(merged, { players: [target] });
    const rows = { ...rowsFor(merged, { ...file, runs }, source, target, now), players: [target] };
    merged = applyChange(merged, rows);
    return { source, target, isNew: targets.get(source.id) === undefined, rows };
  });
}
