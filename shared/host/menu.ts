import { GAMES, type Game } from '../catalog';
import { allModesOf, ownLevelsModeOf, type Mode } from '../engine/game';
import { shownName } from '../saved/player-name';
import type { Message, PlainMessageId } from '../text/messages';
import type { Command, PlainCommand } from './command';
import type { Status } from './host';

/** What a host does by itself, without the renderer. */
export type HostAction = 'full-screen' | 'actual-size' | 'open-log' | 'quit';

/** A line of a menu that can be picked. */
export interface MenuItem {
  kind: 'item';
  /** Unique in the menu bar, and the same in every language. */
  id: string;
  label: Message;
  action: Command | HostAction;
  /** In Electron's notation, as `CmdOrCtrl+Shift+L`. It works while the item is hidden. */
  accelerator?: string;
  enabled?: boolean;
  visible?: boolean;
  /** Present on an item that is on or off. */
  checked?: boolean;
}

/** A menu, or a menu within one. */
export interface Menu {
  kind: 'menu';
  id: string;
  label: Message;
  entries: MenuEntry[];
}

/** A line of a menu. */
export type MenuEntry = MenuItem | Menu | { kind: 'separator' };

/** What decides which items are enabled, visible and checked. */
export interface MenuState extends Status {
  /** Whether the hidden item has been used since the app started. */
  secretFound: boolean;
}

/** The state before the renderer has said anything. */
export const FIRST_MENU_STATE: MenuState = {
  play: 'none',
  isMoving: false,
  isGuarded: false,
  muted: false,
  language: 'en',
  players: [],
  secretFound: false,
};

/** The id of the item that is hidden until its shortcut has been used. */
export const SECRET_ITEM = 'jump-to-level';

const SEPARATOR = { kind: 'separator' } as const;

function item(
  id: string,
  label: PlainMessageId,
  action: MenuItem['action'],
  more?: Partial<MenuItem>,
): MenuItem {
  return { kind: 'item', id, label: { id: label }, action, ...more };
}

function commandItem(type: PlainCommand, label: PlainMessageId, more?: Partial<MenuItem>): MenuItem {
  return item(type, label, { type }, more);
}

function hostItem(action: HostAction, label: PlainMessageId, accelerator?: string): MenuItem {
  return item(action, label, action, { accelerator });
}

function menu(id: string, label: Message, entries: MenuEntry[]): Menu {
  return { kind: 'menu', id, label, entries };
}

function modesMenu(definition: Game): Menu {
  const [{ id: game, title }, modes] = [definition, allModesOf(definition)];
  const itemsIn = (group: Mode['group']): MenuItem[] =>
    modes
      .filter((mode) => mode.group === group)
      .map((mode) => item(`play/${game}/${mode.id}`, mode.title, { type: 'play', game, mode: mode.id }));
  const groups = [...new Set(modes.flatMap((mode) => mode.group ?? []))];
  return menu(`modes/${game}`, { id: 'menu.modes', game: { id: title } }, [
    ...itemsIn(undefined),
    ...groups.map((group) => menu(`modes/${game}/${group}`, { id: group }, itemsIn(group))),
  ]);
}

function fileMenu({ play }: MenuState): Menu {
  return menu('file', { id: 'menu.file' }, [
    commandItem('open', 'action.open', { accelerator: 'CmdOrCtrl+O' }),
    commandItem('save-replay', 'menu.save-replay', { enabled: play !== 'none' }),
    ...GAMES.flatMap(({ id: game, editor }) =>
      editor
        ? item(`editor/${game}`, editor.title, { type: 'editor', game }, { accelerator: editor.accelerator })
        : [],
    ),
    ...GAMES.filter(ownLevelsModeOf).map(({ id: game }) =>
      item(`shelf/${game}`, 'shelf.title', { type: 'shelf', game }),
    ),
    SEPARATOR,
    commandItem('export-highscores', 'menu.export-highscores'),
    commandItem('import-highscores', 'menu.import-highscores'),
    commandItem('restore-backup', 'menu.restore-backup'),
    SEPARATOR,
    hostItem('quit', 'menu.quit', 'CmdOrCtrl+Q'),
  ]);
}

function gameMenu({ play, muted, secretFound }: MenuState): Menu {
  const enabled = play !== 'none';
  return menu('game', { id: 'menu.game' }, [
    commandItem('lobby', 'lobby.title', { accelerator: 'CmdOrCtrl+L' }),
    SEPARATOR,
    ...GAMES.map(({ id: game, title }, index) =>
      item(`play/${game}`, title, { type: 'play', game }, { accelerator: `CmdOrCtrl+${index + 1}` }),
    ),
    ...GAMES.filter((game) => allModesOf(game).length > 1).map(modesMenu),
    commandItem(SECRET_ITEM, 'menu.jump-to-level', {
      accelerator: 'CmdOrCtrl+Shift+L',
      visible: secretFound,
    }),
    SEPARATOR,
    // Two items, because a native menu cannot change a label. Opening it pauses, so its Pause must never resume.
    item('pause', 'action.pause', { type: 'pause' }, { enabled, visible: play !== 'paused' }),
    item('resume', 'action.resume', { type: 'toggle-pause' }, { visible: play === 'paused' }),
    commandItem('restart', 'action.restart', { accelerator: 'CmdOrCtrl+R', enabled }),
    commandItem('toggle-mute', 'settings.mute', { accelerator: 'CmdOrCtrl+Shift+M', checked: muted }),
    SEPARATOR,
    commandItem('highscores', 'highscores.title', { accelerator: 'CmdOrCtrl+Shift+H' }),
    commandItem('goals', 'goals.title'),
    commandItem('settings', 'settings.title', { accelerator: 'CmdOrCtrl+,' }),
  ]);
}

function playersMenu({ players }: MenuState): Menu {
  const switches = players.map(({ id, name, isPlaying }): MenuItem => ({
    kind: 'item',
    id: `player/${id}`,
    label: { id: 'players.name', player: shownName(name) },
    action: { type: 'switch-player', id },
    checked: isPlaying,
  }));
  return menu('players-menu', { id: 'menu.players' }, [
    commandItem('players', 'menu.all-players'),
    commandItem('add-player', 'menu.add-player'),
    commandItem('edit-player', 'menu.edit-player'),
    commandItem('remove-player', 'menu.remove-player', { enabled: players.length > 1 }),
    ...(switches.length > 0 ? [SEPARATOR, ...switches] : []),
  ]);
}

/** The menu bar, for the native menu and the in-page one alike. Only the players change which items it has. */
export function menuBar(state: MenuState): Menu[] {
  return [
    fileMenu(state),
    gameMenu(state),
    playersMenu(state),
    menu('view', { id: 'menu.view' }, [
      hostItem('actual-size', 'menu.actual-size', 'CmdOrCtrl+0'),
      hostItem('full-screen', 'menu.full-screen', 'F11'),
    ]),
    menu('help', { id: 'menu.help' }, [
      commandItem('how-to-play', 'how-to-play.title', { accelerator: 'F1' }),
      hostItem('open-log', 'menu.open-log'),
      SEPARATOR,
      commandItem('about', 'about.title'),
    ]),
  ];
}

/** Every item, however deep. */
export function itemsOf(entries: readonly MenuEntry[]): MenuItem[] {
  return entries.flatMap((entry) => {
    if (entry.kind === 'menu') return itemsOf(entry.entries);
    return entry.kind === 'item' ? [entry] : [];
  });
}

/** The menus without the items that a host has no use for, nor the separators that those leave at an end. */
export function withoutItems(menus: readonly Menu[], isUnwanted: (item: MenuItem) => boolean): Menu[] {
  return menus.map(({ id, label, entries }) => {
    const kept = entries.filter((entry) => entry.kind !== 'item' || !isUnwanted(entry));
    return menu(id, label, kept.at(-1) === SEPARATOR ? kept.slice(0, -1) : kept);
  });
}
