import { editedEntry, isFromRun, type Entry } from '#shared/saved/entries';
import type { Change } from '#shared/saved/household';
import { shownName } from '#shared/saved/player-name';
import { edited } from '#shared/saved/rows';
import { playerNamed } from './players';
import type { Services } from './services';

/** Changes the name under which a table shows an entry. */
export function renameEntry({ saved }: Services, id: string, name: string): void {
  const entry = saved.entries.peek().find((each) => each.id === id);
  if (entry && entry.name !== name) saved.save({ entries: [editedEntry(entry, { name }, Date.now())] });
}

/** Puts a name on the entry of a run that has just ended. For one person alone, it is their name from now on. */
export function nameEntry(services: Services, id: string, name: string): void {
  const { saved } = services;
  const player = saved.player.peek();
  renameEntry(services, id, name);
  if (saved.players.peek().length === 1 && player.name !== name)
    saved.save({ players: [edited(player, { name }, Date.now())] });
}

/** Names the guest who played beside an entry's player; without a name, they are a guest again. */
export function nameGuest({ saved }: Services, id: string, partner: string | undefined): void {
  const entry = saved.entries.peek().find((each) => each.id === id);
  if (entry?.pair && entry.pair.partner !== partner)
    saved.save({ entries: [editedEntry(entry, { pair: { ...entry.pair, partner } }, Date.now())] });
}

/** Gives an entry, with its stars, to the player of this name, who is added if need be. */
export function giveEntry(services: Services, entry: Entry, name: string): void {
  const player = playerNamed(services, name);
  if (!player) return;
  const entries = services.saved.entries
    .peek()
    .filter((each) => isFromRun(each, entry.id))
    .map((each) => editedEntry(each, { player: player.id, name: player.name }, Date.now()));
  const levels = services.saved.rows.levels
    .peek()
    .filter(({ id }) => id === entry.id)
    .map((level) => edited(level, { player: player.id }, Date.now()));
  services.saved.save({ entries, levels });
  services.notices.announce({ id: 'rank.given', player: shownName(player.name) });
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
      .map((entry) => editedEntry(entry, { isHidden }, Date.now())),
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
    question: { id: 'highscores.clear-question', player: shownName(services.saved.player.peek().name) },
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
