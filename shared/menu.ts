import { GAMES, type Game } from './catalog';
import type { Command } from './command';
import type { Status } from './host';

/** What a host does by itself, without the renderer. */
export type HostAction = 'full-screen' | 'actual-size' | 'open-log' | 'quit';

/** A line of a menu that can be picked. Its label is unique, and never changes. */
export interface MenuItem {
  kind: 'item';
  label: string;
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
  label: string;
  entries: MenuEntry[];
}

/** A line of a menu. */
export type MenuEntry = MenuItem | Menu | { kind: 'separator' };

/** What decides which items are enabled, visible and checked. */
export interface MenuState extends Status {
  /** Whether `Jump to Level…` has been used since the app started. */
  secretFound: boolean;
}

/** The state before the renderer has said anything. */
export const FIRST_MENU_STATE: MenuState = {
  play: 'none',
  muted: false,
  hasReplay: false,
  secretFound: false,
};

const SEPARATOR = { kind: 'separator' } as const;

function item(label: string, action: MenuItem['action'], more: Partial<MenuItem> = {}): MenuItem {
  return { kind: 'item', label, action, ...more };
}

function menu(label: string, entries: MenuEntry[]): Menu {
  return { kind: 'menu', label, entries };
}

function modesMenu(game: Game): Menu {
  const itemsIn = (group: string | undefined): MenuItem[] =>
    game.modes
      .filter((mode) => mode.group === group)
      .map((mode) => item(mode.title, { type: 'play', game: game.id, mode: mode.id }));
  const groups = [...new Set(game.modes.flatMap((mode) => mode.group ?? []))];
  return menu(`${game.title} Modes`, [
    ...itemsIn(undefined),
    ...groups.map((group) => menu(group, itemsIn(group))),
  ]);
}

function gameMenu({ play, muted, secretFound }: MenuState): Menu {
  const enabled = play !== 'none';
  return menu('Game', [
    item('Lobby', { type: 'lobby' }, { accelerator: 'CmdOrCtrl+L' }),
    SEPARATOR,
    ...GAMES.map((game, index) =>
      item(game.title, { type: 'play', game: game.id }, { accelerator: `CmdOrCtrl+${index + 1}` }),
    ),
    ...GAMES.filter((game) => game.modes.length > 1).map(modesMenu),
    item(
      'Jump to Level…',
      { type: 'jump-to-level' },
      { accelerator: 'CmdOrCtrl+Shift+L', visible: secretFound },
    ),
    SEPARATOR,
    // Two items, because a native menu cannot change a label.
    item('Pause', { type: 'toggle-pause' }, { enabled, visible: play !== 'paused' }),
    item('Resume', { type: 'toggle-pause' }, { visible: play === 'paused' }),
    item('Restart', { type: 'restart' }, { accelerator: 'CmdOrCtrl+R', enabled }),
    item('Mute', { type: 'toggle-mute' }, { accelerator: 'CmdOrCtrl+Shift+M', checked: muted }),
    SEPARATOR,
    item('Highscores', { type: 'highscores' }, { accelerator: 'CmdOrCtrl+Shift+H' }),
    item('Settings', { type: 'settings' }, { accelerator: 'CmdOrCtrl+,' }),
  ]);
}

/** The menu bar, for the native menu and the in-page one alike. Every state gives the same items. */
export function menuBar(state: MenuState): Menu[] {
  return [
    menu('File', [
      item('Open…', { type: 'open' }, { accelerator: 'CmdOrCtrl+O' }),
      item('Save Replay…', { type: 'save-replay' }, { enabled: state.hasReplay }),
      item('Level Editor', { type: 'editor' }, { accelerator: 'CmdOrCtrl+E' }),
      SEPARATOR,
      item('Export Highscores…', { type: 'export-highscores' }),
      item('Import Highscores…', { type: 'import-highscores' }),
      SEPARATOR,
      item('Quit', 'quit', { accelerator: 'CmdOrCtrl+Q' }),
    ]),
    gameMenu(state),
    menu('View', [
      item('Actual Size', 'actual-size', { accelerator: 'CmdOrCtrl+0' }),
      item('Full Screen', 'full-screen', { accelerator: 'F11' }),
    ]),
    menu('Help', [
      item('How to Play', { type: 'how-to-play' }, { accelerator: 'F1' }),
      item('Open Log', 'open-log'),
      SEPARATOR,
      item('About Popcade', { type: 'about' }),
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

/** Whether picking this item lets the secret out. */
export function isSecret({ action }: MenuItem): boolean {
  return typeof action === 'object' && action.type === 'jump-to-level';
}

/** The menus without the items that a host has no use for, nor the separators that those leave at an end. */
export function withoutItems(menus: readonly Menu[], isUnwanted: (item: MenuItem) => boolean): Menu[] {
  return menus.map(({ label, entries }) => {
    const kept = entries.filter((entry) => entry.kind !== 'item' || !isUnwanted(entry));
    return menu(label, kept.at(-1) === SEPARATOR ? kept.slice(0, -1) : kept);
  });
}
