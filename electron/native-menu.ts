import { Menu, type MenuItemConstructorOptions } from 'electron';
import type { Status } from '#shared/host/host';
import {
  FIRST_MENU_STATE,
  itemsOf,
  menuBar,
  SECRET_ITEM,
  withoutItems,
  type MenuEntry,
  type MenuItem,
  type MenuState,
} from '#shared/host/menu';
import type { PlainMessageId } from '#shared/text/messages';
import type { Translate } from '#shared/text/translator';

type Template = MenuItemConstructorOptions;

function templateOf(entry: MenuEntry, t: Translate, pick: (item: MenuItem) => void): Template {
  if (entry.kind === 'separator') return { type: 'separator' };
  // A lone `&`, as in a player's name, would mark a mnemonic.
  const named = { id: entry.id, label: t(entry.label).replaceAll('&', '&&') };
  if (entry.kind === 'menu')
    return { ...named, submenu: entry.entries.map((inner) => templateOf(inner, t, pick)) };
  const type = entry.checked === undefined ? 'normal' : 'checkbox';
  return { ...named, type, accelerator: entry.accelerator, click: () => pick(entry) };
}

/** macOS keeps About and Quit under the app's name, and needs an Edit menu for copy and paste to work. */
function macTemplate(state: MenuState, t: Translate, toTemplate: (entry: MenuEntry) => Template): Template[] {
  const menus = menuBar(state);
  const item = (id: string): Template[] =>
    itemsOf(menus)
      .filter((each) => each.id === id)
      .map(toTemplate);
  // Electron's own labels for these are English.
  const role = (name: Template['role'], label: PlainMessageId): Template => ({ role: name, label: t(label) });
  const kept = withoutItems(menus, ({ id }) => id === 'quit' || id === 'about');
  const [file = {}, game = {}, players = {}, view = {}, help = {}] = kept.map(toTemplate);
  const fileItems = kept[0]?.entries.map(toTemplate) ?? [];
  const appMenu: Template[] = [
    ...item('about'),
    { type: 'separator' },
    role('services', 'mac-menu.services'),
    { type: 'separator' },
    role('hide', 'mac-menu.hide'),
    role('hideOthers', 'mac-menu.hide-others'),
    role('unhide', 'mac-menu.show-all'),
    { type: 'separator' },
    role('quit', 'mac-menu.quit'),
  ];
  const editMenu: Template[] = [
    role('undo', 'editor.undo'),
    role('redo', 'editor.redo'),
    { type: 'separator' },
    role('cut', 'mac-menu.cut'),
    role('copy', 'mac-menu.copy'),
    role('paste', 'mac-menu.paste'),
    role('selectAll', 'mac-menu.select-all'),
  ];
  const windowMenu: Template[] = [
    role('minimize', 'mac-menu.minimize'),
    role('zoom', 'mac-menu.zoom'),
    { type: 'separator' },
    role('front', 'mac-menu.to-front'),
  ];
  return [
    { label: t('app.name'), submenu: appMenu },
    // Its Window menu has no Close, and so no ⌘W.
    { ...file, submenu: [...fileItems, { type: 'separator' }, role('close', 'mac-menu.close')] },
    { ...role('editMenu', 'mac-menu.edit'), submenu: editMenu },
    game,
    players,
    { ...view, submenu: [...item('actual-size'), role('togglefullscreen', 'menu.full-screen')] },
    { ...role('windowMenu', 'mac-menu.window'), submenu: windowMenu },
    { ...help, role: 'help' },
  ];
}

/** A bar that only says how to get the menu back. Hiding the bar would change the size of the page. */
function guardedTemplate(t: Translate): Template[] {
  const hint = { label: t('menu.guarded'), enabled: false };
  // macOS shows only menus in its bar.
  return [process.platform === 'darwin' ? { label: t('app.name'), submenu: [hint] } : hint];
}

/** What only a new menu can change. */
function shapeOf({ players, isGuarded, language }: Status): string {
  return JSON.stringify([isGuarded, language, players.map(({ id, name }) => [id, name])]);
}

/** Installs the native menu, and returns the function that keeps it in step with the page. */
export function installMenu(
  t: Translate,
  perform: (action: MenuItem['action']) => void,
): (status: Partial<Status>) => void {
  let state = FIRST_MENU_STATE;
  let menu = build();

  function pick(item: MenuItem): void {
    if (item.id === SECRET_ITEM) state = { ...state, secretFound: true };
    refresh(menu);
    perform(item.action);
  }

  /** Changes the items in place: a new menu would close the one that is open. */
  function refresh(built: Electron.Menu): void {
    for (const { id, enabled = true, visible = true, checked = false } of itemsOf(menuBar(state))) {
      const native = built.getMenuItemById(id);
      if (native) Object.assign(native, { enabled, visible, checked });
    }
  }

  function template(): Template[] {
    const toTemplate = (entry: MenuEntry): Template => templateOf(entry, t, pick);
    if (state.isGuarded) return guardedTemplate(t);
    return process.platform === 'darwin' ? macTemplate(state, t, toTemplate) : menuBar(state).map(toTemplate);
  }

  function build(): Electron.Menu {
    const built = Menu.buildFromTemplate(template());
    for (const { submenu } of built.items) submenu?.on('menu-will-show', () => perform({ type: 'pause' }));
    refresh(built);
    Menu.setApplicationMenu(built);
    return built;
  }

  return (status) => {
    const before = shapeOf(state);
    state = { ...state, ...status };
    if (shapeOf(state) !== before) menu = build();
    else refresh(menu);
  };
}
