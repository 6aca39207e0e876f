import type { Household } from './household';
import { DEFAULT_NAME } from './player-name';
import { allPlayers, findPlayer, FIRST_PLAYER, isPresent, type Player } from './players';

/** Whose an export's players are to become: for each id there, an id here, or `undefined` for a new player. */
export type Targets = ReadonlyMap<string, string | undefined>;

function ownsAnything(
  { entries, levels, runs, drafts, ownBests, goals }: Household,
  player: Player,
): boolean {
  return [entries, levels, runs, drafts, ownBests, goals].some((rows) =>
    rows.some((row) => row.player === player.id),
  );
}

/** Whether this is a machine's first player, who has neither a name nor a result yet. */
export function isUnused(here: Household, player: Player): boolean {
  const hasResults = here.entries.some((entry) => entry.player === player.id);
  return player.id === FIRST_PLAYER.id && isPresent(player) && player.name === DEFAULT_NAME && !hasResults;
}

/** The id of the player here who has the most of an export's player's entries already. */
function mainOwnerOf(here: Household, file: Household, source: Player): string | undefined {
  const theirs = new Set(file.entries.filter(({ player }) => player === source.id).map(({ id }) => id));
  const counts = new Map<string, number>();
  for (const { id, player } of here.entries) {
    if (theirs.has(id)) counts.set(player, (counts.get(player) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Who each of an export's players seems to be here: by id, by shared results or by name. */
export function suggestTargets(here: Household, file: Household): Targets {
  const players = allPlayers(here.players, here.entries);
  const targets = new Map<string, string | undefined>();
  for (const source of file.players) {
    if (source.name === DEFAULT_NAME && !ownsAnything(file, source)) continue;
    // Every machine has a first player and a `Player`, and they are different people.
    const byId = players.find(({ id }) => id === source.id && id !== FIRST_PLAYER.id);
    const byName = source.name === DEFAULT_NAME ? undefined : findPlayer(players, source.name);
    const unused = targets.size === 0 ? players.find((player) => isUnused(here, player)) : undefined;
    targets.set(source.id, byId?.id ?? mainOwnerOf(here, file, source) ?? byName?.id ?? unused?.id);
  }
  return targets;
}
