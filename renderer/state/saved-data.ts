import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import type { Host } from '#shared/host/host';
import type { Entry } from '#shared/saved/entries';
import {
  applyChange,
  changeSchema,
  EMPTY_HOUSEHOLD,
  type Change,
  type Household,
} from '#shared/saved/household';
import { allPlayers, FIRST_PLAYER, isPresent, type Player } from '#shared/saved/players';
import { changedSettings, settingsOf, type Settings } from '#shared/saved/settings';
import type { Message } from '#shared/text/messages';

/** All that is saved, who is playing, and the ways to change both. */
export interface SavedData {
  /** One list of the household. Its signal changes only with that list. */
  rows: { readonly [List in keyof Household]: ReadonlySignal<Household[List]> };
  household: ReadonlySignal<Household>;
  /** Every player, the removed too. */
  allPlayers: ReadonlySignal<readonly Player[]>;
  /** The players who have not been removed. There is always one. */
  players: ReadonlySignal<readonly Player[]>;
  /** Who is playing. */
  player: ReadonlySignal<Player>;
  /** The entries of those players, but for the cleared ones. */
  entries: ReadonlySignal<readonly Entry[]>;
  /** Those of them that belong to who is playing. */
  ownEntries: ReadonlySignal<readonly Entry[]>;
  settings: ReadonlySignal<Settings>;
  /** Why the disk lacks some of this, for as long as it does. */
  unsavedCause: Signal<Message | undefined>;
  /** Merges in all that the host has. */
  load: () => Promise<void>;
  /** Makes a change, on the screen at once and on the disk whole or not at all. */
  save: (change: Change) => void;
  changeSettings: (changes: Partial<Settings>) => void;
  choosePlayer: (id: string) => void;
}

/** The saved data that a host keeps. It is empty until it has been loaded. */
export function createSavedData(host: Pick<Host, 'load' | 'save'>): SavedData {
  const household = signal(EMPTY_HOUSEHOLD);
  const list = <List extends keyof Household>(name: List): ReadonlySignal<Household[List]> =>
    computed(() => household.value[name]);
  const rows = {
    players: list('players'),
    settings: list('settings'),
    entries: list('entries'),
    levels: list('levels'),
    tallies: list('tallies'),
    runs: list('runs'),
    endedRuns: list('endedRuns'),
    drafts: list('drafts'),
    sets: list('sets'),
    ownBests: list('ownBests'),
    goals: list('goals'),
  };
  // Read from the settings only once: a file from another machine must not switch players in mid-game.
  const chosenId = signal<string | undefined>(undefined);
  const everyone = computed(() => allPlayers(rows.players.value, rows.entries.value));
  const players = computed(() => everyone.value.filter(isPresent));
  const player = computed(
    () => players.value.find(({ id }) => id === chosenId.value) ?? players.value[0] ?? FIRST_PLAYER,
  );
  const playerId = computed(() => player.value.id);
  const entries = computed(() => {
    const present = new Set(players.value.map(({ id }) => id));
    return rows.entries.value.filter((entry) => !entry.isHidden && present.has(entry.player));
  });

  function save(unchecked: Change): void {
    const change = v.parse(changeSchema, unchecked);
    // The host hears of it first, so that whatever this change sets off is written after it.
    void host.save(change);
    household.value = applyChange(household.peek(), change);
  }

  function changeSettings(changes: Partial<Settings>): void {
    save({ settings: changedSettings(rows.settings.peek(), playerId.peek(), changes, Date.now()) });
  }

  return {
    rows,
    household,
    allPlayers: everyone,
    players,
    player,
    entries,
    ownEntries: computed(() => entries.value.filter((entry) => entry.player === playerId.value)),
    settings: computed(() => settingsOf(rows.settings.value, playerId.value)),
    unsavedCause: signal(undefined),
    async load() {
      const loaded = await host.load();
      chosenId.value ??= settingsOf(loaded.settings, FIRST_PLAYER.id).lastPlayer;
      household.value = applyChange(household.peek(), loaded);
    },
    save,
    changeSettings,
    choosePlayer(id) {
      chosenId.value = id;
      changeSettings({ lastPlayer: id });
    },
  };
}
