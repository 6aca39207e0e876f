import type { Entry } from '#shared/saved/entries';
import type { Change } from '#shared/saved/household';
import { cleanName } from '#shared/saved/player-name';
import { levelsClearedBy } from '#shared/saved/progress';
import { edited } from '#shared/saved/rows';
import { playerNamed } from './players';
import type { Services } from './services';

/** A change of an entry need not carry its replay, which merging keeps. */
function changed(entry: Entry, changes: Partial<Entry>): Entry {
  return edited(entry, { ...changes, replay: undefined }, Date.now());
}

/** Puts a name on an entry. For one person alone, it is their name from now on. */
export function nameEntry({ saved }: Services, entry: Entry, typed: string): void {
  const name = cleanName(typed);
  const isAlone = saved.players.peek().length === 1;
  saved.save({
    entries: [changed(entry, { name })],
    players: isAlone ? [edited(saved.player.peek(), { name }, Date.now())] : [],
  });
}

/** Gives an entry, with its stars, to the player of this name, who is added if need be. */
export function giveEntry(services: Services, entry: Entry, name: string): void {
  const player = playerNamed(services, name);
  if (!player) return;
  const given = changed(entry, { player: player.id, name: player.name });
  services.saved.save({ entries: [given], levels: levelsClearedBy(given) });
  services.notices.announce({ id: 'rank.given', player: player.name });
}

/** The change that hides the current player's results and records, or shows them again. Dailies stay. */
function hiding({ saved }: Services, isHidden: boolean): Change {
  const { entries, tallies } = saved.rows;
  const isAffected = (row: { player: string; isHidden?: boolean; day?: string }): boolean =>
    row.player === saved.player.peek().id && row.day === undefined && (row.isHidden ?? false) !== isHidden;
  return {
    entries: entries
      .peek()
      .filter(isAffected)
      .map((entry) => changed(entry, { isHidden })),
    tallies: tallies
      .peek()
      .filter(isAffected)
      .map((tally) => edited(tally, { isHidden }, Date.now())),
  };
}

/** Takes the current player's results off every table, once that is confirmed. */
export function clearHighscores(services: Services): void {
  services.navigation.stackDialog({
    name: 'confirm',
    heading: 'highscores.clear-heading',
    question: { id: 'highscores.clear-question', player: services.saved.player.peek().name },
    action: 'highscores.clear-all',
    onConfirm: () => services.saved.save(hiding(services, true)),
  });
}

/** Whether the current player has cleared anything. */
export function canUndoClear({ saved }: Services): boolean {
  return saved.rows.entries.value.some(
    ({ player, isHidden }) => isHidden && player === saved.player.value.id,
  );
}

/** Brings back all that the current player has cleared, beside what they have played since. */
export function undoClear(services: Services): void {
  services.saved.save(hiding(services, false));
}
