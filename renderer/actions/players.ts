import { batch } from '@preact/signals';
import { editedEntry } from '#shared/saved/entries';
import { shownName } from '#shared/saved/player-name';
import { findPlayer, freeFace, freeName, MAX_PLAYERS, type Player } from '#shared/saved/players';
import { edited } from '#shared/saved/rows';
import { changedSettings, settingsUnlikeDefaults } from '#shared/saved/settings';
import type { Services } from './services';

/** A player's name and face. */
export type Looks = Pick<Player, 'name' | 'face'>;

/** Whether another player fits in. If not, it says so. */
export function hasRoom({ saved, notices }: Services): boolean {
  const isFull = saved.players.peek().length >= MAX_PLAYERS;
  if (isFull) notices.notify({ id: 'players.full', max: MAX_PLAYERS });
  return !isFull;
}

/** Leaves any screen that holds a player's run or work, which stays theirs. */
function leaveOwnScreen({ navigation }: Services): void {
  const { name } = navigation.screen.peek();
  if (name === 'lobby' || name === 'welcome' || name === 'daily') navigation.cancelLoading();
  else navigation.showLobby();
}

/** Lets another player play. */
export function switchPlayer(services: Services, id: string): void {
  const { saved, notices } = services;
  const player = saved.players.peek().find((each) => each.id === id);
  if (!player || id === saved.player.peek().id) return;
  batch(() => {
    leaveOwnScreen(services);
    notices.withdraw('players.lost-first-place');
    saved.choosePlayer(id);
  });
  notices.announce({ id: 'players.now-playing', player: shownName(player.name) });
}

/** Adds a player, who finds the screen as readable as it is now; `undefined` if there is no room. */
export function addPlayer(
  services: Services,
  { name, face }: Pick<Looks, 'name'> & Partial<Looks>,
): Player | undefined {
  const { saved } = services;
  if (!hasRoom(services)) return undefined;
  const others = saved.players.peek();
  const changed = Date.now();
  const id = crypto.randomUUID();
  const player = {
    id,
    name: freeName(others, name),
    face: face ?? freeFace(others),
    isRemoved: false,
    changed,
  };
  const { motion, highContrast, textSize } = saved.settings.peek();
  const look = settingsUnlikeDefaults({ motion, highContrast, textSize });
  saved.save({ players: [player], settings: changedSettings([], id, look, changed) });
  return player;
}

/** Changes a player's name and face. Their entries follow, but for those under a guest's name. */
export function editPlayer({ saved }: Services, player: Player, looks: Looks): void {
  const now = Date.now();
  const renamed = saved.rows.entries
    .peek()
    .filter((entry) => entry.player === player.id && entry.name === player.name && entry.name !== looks.name);
  saved.save({
    players: [edited(player, looks, now)],
    entries: renamed.map((entry) => editedEntry(entry, { name: looks.name }, now)),
  });
}

/** Takes a player out of sight, once that is confirmed. The last one stays. */
export function removePlayer(services: Services, player: Player): void {
  const { saved, navigation } = services;
  navigation.stackDialog({
    name: 'confirm',
    heading: 'players.remove-heading',
    question: { id: 'players.remove-question', player: shownName(player.name) },
    action: 'players.remove',
    onConfirm() {
      const heir = saved.players.peek().find(({ id }) => id !== player.id);
      if (!heir) return;
      batch(() => {
        if (saved.player.peek().id === player.id) switchPlayer(services, heir.id);
        saved.save({ players: [edited(player, { isRemoved: true }, Date.now())] });
        services.notices.withdraw('players.full');
      });
    },
  });
}

/** Brings a removed player back, with all that was theirs; `undefined` if there is no room. */
export function bringBack(services: Services, player: Player): Player | undefined {
  const { saved } = services;
  if (!hasRoom(services)) return undefined;
  const back = edited(
    player,
    { isRemoved: false, name: freeName(saved.players.peek(), player.name) },
    Date.now(),
  );
  saved.save({ players: [back] });
  return back;
}

/** The player with this name, who is added or brought back if need be; `undefined` if there is no room. */
export function playerNamed(services: Services, name: string): Player | undefined {
  const found = findPlayer(services.saved.allPlayers.peek(), name);
  if (!found) return addPlayer(services, { name });
  return found.isRemoved ? bringBack(services, found) : found;
}
